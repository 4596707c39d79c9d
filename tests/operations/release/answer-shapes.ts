/** The forms that a value can take. A text in quotes, as in `'paid'`, is that very text. */
export type Shape = Form[];
export type Form = string | { list: Shape } | { map: Shape } | { fields: Record<string, Shape> };

const ABSENT = ['null', 'undefined'];

/**
 * What today's type no longer has. A new null is let by, since a type cannot say whether only a
 * new feature's record has it. `misfits` finds the nulls that released calls would meet.
 */
export function* losses(released: Shape, today: Shape, path: string): Iterable<string> {
  const promised = released.filter((form) => !ABSENT.includes(kindOf(form)));
  if (promised.length === 0 || promised.includes('unknown')) return;

  const kinds = today.map(kindOf).filter((kind) => !ABSENT.includes(kind));
  if (kinds.length === 0) return yield `${path} is gone`;
  const strange = kinds.find((kind) => !promised.map(kindOf).includes(kind));
  if (strange) return yield `${path} was ${describe(promised)}, and can now be ${strange}`;

  for (const form of promised) {
    const heirs = today.filter((heir) => kindOf(heir) === kindOf(form));
    if (heirs.length === 0) yield `${path} is never ${kindOf(form)} now`;
    else if (typeof form !== 'string')
      yield* fewest(heirs.map((heir) => lossesWithin(form, heir as typeof form, path)));
    else if (isLiteral(form) && !heirs.includes(form) && !heirs.includes('string'))
      yield `${path} is never ${form} now`;
  }
}

type Container = Exclude<Form, string>;

function* lossesWithin(form: Container, heir: Container, path: string): Iterable<string> {
  if ('list' in form && 'list' in heir) yield* losses(form.list, heir.list, `${path}[]`);
  else if ('map' in form && 'map' in heir) yield* losses(form.map, heir.map, `${path}[]`);
  else if ('fields' in form && 'fields' in heir) {
    for (const [name, shape] of Object.entries(form.fields))
      yield* losses(shape, heir.fields[name] ?? [], `${path}.${name}`);
  } else yield `${path} has other keys now`;
}

/** Where an answer is not what a program written against the shape expects. It may hold more. */
export function* misfits(shape: Shape, value: unknown, path: string): Iterable<string> {
  if (shape.includes('unknown') || shape.every((form) => form === 'undefined')) return;
  const kind = kindOfValue(value);
  const forms = shape.filter((form) => kindOf(form) === kind);
  if (forms.length === 0) yield `${path} was ${describe(shape)}, and came as ${kind}`;
  else yield* fewest(forms.map((form) => misfitsWithin(form, value as never, path)));
}

function* misfitsWithin(form: Form, value: Record<string, unknown>, path: string) {
  if (typeof form === 'string') return;
  if ('fields' in form) {
    for (const [name, shape] of Object.entries(form.fields))
      yield* misfits(shape, value[name], `${path}.${name}`);
  } else {
    for (const part of Object.values(value))
      yield* misfits('list' in form ? form.list : form.map, part, `${path}[]`);
  }
}

/** For a route, whose answer has no type to read. An empty value tells nothing of its shape. */
export function shapeOfSample(value: unknown): Shape {
  const kind = kindOfValue(value);
  if (ABSENT.includes(kind)) return ['unknown'];
  if (Array.isArray(value)) {
    const forms = value.flatMap(shapeOfSample).map((form) => JSON.stringify(form));
    return [{ list: [...new Set(forms)].map((form) => JSON.parse(form)) }];
  }
  if (kind !== 'object') return [kind];
  const fields = Object.entries(value as object).map(([name, part]) => [name, shapeOfSample(part)]);
  return [{ fields: Object.fromEntries(fields) }];
}

/** The problems of whichever choice fits best. */
export function fewest(choices: Iterable<string>[]): string[] {
  return choices.map((problems) => [...problems]).sort((a, b) => a.length - b.length)[0] ?? [];
}

function kindOf(form: Form): string {
  if (typeof form === 'string') return isLiteral(form) ? 'string' : form;
  return 'list' in form ? 'list' : 'object';
}

function kindOfValue(value: unknown): string {
  if (value === null) return 'null';
  if (value instanceof Date) return 'date';
  return Array.isArray(value) ? 'list' : typeof value;
}

const isLiteral = (form: string) => form.startsWith("'");
const describe = (shape: Shape) => [...new Set(shape.map(kindOf))].join(' or ');
