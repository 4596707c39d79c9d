import { z } from 'zod';
import { fewest } from './answer-shapes.ts';

export type Schema = z.core.JSONSchema.JSONSchema;

const floors = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const ceilings = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

/** What a validator accepts, apart from its refinements, which only a call can try. */
export function rulesOf(validator: z.ZodType): Schema {
  const { $schema: _, ...rules } = z.toJSONSchema(validator, {
    io: 'input',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      // The name says it, and Zod rewrites these patterns between its versions.
      if (['uuid', 'email', 'date'].includes(jsonSchema.format ?? '')) delete jsonSchema.pattern;
    },
  });
  return rules as Schema;
}

/** How today's rules refuse, ignore or reinterpret something that the released ones accepted. */
export function* narrowings(released: Schema, today: Schema, path: string): Iterable<string> {
  if (isPlain(released.default) && released.default !== today.default)
    yield `${path} no longer defaults to ${String(released.default)}`;

  for (const choice of choicesOf(released)) {
    const heirs = choicesOf(today).filter(({ type }) => admits(type, choice.type));
    if (heirs.length === 0) yield `${path} no longer takes ${nameOf(choice)}`;
    else yield* fewest(heirs.map((heir) => narrowingsOfChoice(choice, heir, path)));
  }
}

function* narrowingsOfChoice(released: Schema, today: Schema, path: string): Iterable<string> {
  if (today.const !== undefined) {
    if (today.const !== released.const) yield `${path} no longer takes ${nameOf(released)}`;
    return;
  }
  if (released.const !== undefined) return;

  for (const limit of floors) {
    if (Number(today[limit] ?? -Infinity) > Number(released[limit] ?? -Infinity))
      yield `${path} has a higher ${limit}`;
  }
  for (const limit of ceilings) {
    if (Number(today[limit] ?? Infinity) < Number(released[limit] ?? Infinity))
      yield `${path} has a lower ${limit}`;
  }
  for (const rule of ['format', 'pattern', 'multipleOf'] as const) {
    if (today[rule] && today[rule] !== released[rule]) yield `${path} has a new ${rule}`;
  }

  for (const part of ['items', 'additionalProperties'] as const) {
    if (released[part] && today[part])
      yield* narrowings(released[part] as Schema, today[part] as Schema, `${path}[]`);
  }
  if (today.additionalProperties === false && released.additionalProperties !== false)
    yield `${path} now refuses unknown fields`;
  for (const name of today.required ?? []) {
    if (!released.required?.includes(name)) yield `${path}.${name} is now required`;
  }
  for (const [name, field] of Object.entries(released.properties ?? {})) {
    const heir = today.properties?.[name];
    if (heir) yield* narrowings(field as Schema, heir as Schema, `${path}.${name}`);
    else yield `${path}.${name} is now ignored`;
  }
}

/** Unions, lists of types and enums, each taken apart into its choices. */
function choicesOf(schema: Schema): Schema[] {
  const { anyOf, oneOf, allOf, enum: values, ...rest } = schema;
  if (allOf) return allOf.map(choicesOf).reduce(combine);
  const union = anyOf ?? oneOf;
  if (union) return union.flatMap(choicesOf);
  if (values) return values.map((value) => ({ ...rest, const: value }));
  return [rest.type].flat().map((type) => ({ ...rest, type }));
}

function combine(some: Schema[], others: Schema[]): Schema[] {
  return some.flatMap((one) =>
    others.map((other) => ({
      ...one,
      ...other,
      properties: { ...one.properties, ...other.properties },
      required: [...(one.required ?? []), ...(other.required ?? [])],
    })),
  );
}

function admits(type: Schema['type'], released: Schema['type']): boolean {
  return type === undefined || type === released || (type === 'number' && released === 'integer');
}

const isPlain = (value: unknown) => value !== undefined && typeof value !== 'object';
const nameOf = ({ const: value, type }: Schema) =>
  value === undefined ? String(type ?? 'anything') : JSON.stringify(value);
