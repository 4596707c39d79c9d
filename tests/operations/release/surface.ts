import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type { AnyProcedure } from '@trpc/server';
import type { z } from 'zod';
import { productionSettings } from '#server/platform/config.ts';
import { appRouter } from '#server/routers/app-router.ts';
import { cliFromSource, runToExit } from '../../support/server-process.ts';
import { losses, type Shape } from './answer-shapes.ts';
import { narrowings, rulesOf, type Schema } from './input-rules.ts';
import { readAnswerTypes } from './read-answer-types.ts';

interface Procedure {
  kind: string;
  needsInput: boolean;
  input?: Schema;
  answer: Shape;
}

/** What a commit offers to programs and operators, as far as can be told without calling it. */
export interface Surface {
  procedures: Record<string, Procedure>;
  commands: string[];
  settings: Schema;
  /** The SHA-256 of each file. */
  migrations: Record<string, string>;
}

export async function readSurface(): Promise<Surface> {
  const [commands, migrations] = await Promise.all([readCommands(), readMigrations()]);
  return {
    procedures: readProcedures(),
    commands,
    settings: rulesOf(productionSettings),
    migrations,
  };
}

export function* brokenPromises(released: Surface, today: Surface): Iterable<string> {
  for (const [name, procedure] of Object.entries(released.procedures)) {
    const heir = today.procedures[name];
    if (heir) yield* changesTo(name, procedure, heir);
    else yield `${name} is gone`;
  }
  for (const command of released.commands) {
    if (!today.commands.includes(command)) yield `The command "${command}" is gone`;
  }
  yield* narrowings(released.settings, today.settings, 'settings');
  for (const [file, checksum] of Object.entries(released.migrations)) {
    if (today.migrations[file] !== checksum) yield `migrations/${file} was edited or removed`;
  }
}

function* changesTo(name: string, released: Procedure, today: Procedure): Iterable<string> {
  if (today.kind !== released.kind) yield `${name} is no longer a ${released.kind}`;
  if (today.needsInput && !released.needsInput) yield `${name} now needs an input`;
  if (released.input)
    yield* narrowings(released.input, today.input ?? { type: 'object' }, `${name}: input`);
  yield* losses(released.answer, today.answer, `${name}: answer`);
}

function readProcedures(): Surface['procedures'] {
  const served = appRouter._def.procedures as unknown as Record<string, AnyProcedure>;
  const answers = readAnswerTypes(Object.keys(served));
  const procedures = Object.entries(served).map(([name, { _def }]): [string, Procedure] => {
    const validators = _def.inputs as z.ZodType[];
    const rules = validators.map(rulesOf);
    return [
      name,
      {
        kind: _def.type,
        needsInput: validators.some((validator) => !validator.safeParse(undefined).success),
        input: rules.length > 1 ? { allOf: rules } : rules[0],
        answer: answers.get(name)!,
      },
    ];
  });
  return Object.fromEntries(procedures);
}

async function readCommands(): Promise<string[]> {
  const { output } = await runToExit({ command: cliFromSource('--help'), env: {} });
  return [...output.matchAll(/^ {2}(\S.*?) {2}/gm)].map(([, command]) => command!);
}

async function readMigrations(): Promise<Surface['migrations']> {
  const checksums: Surface['migrations'] = {};
  for (const file of await readdir('migrations')) {
    const text = await readFile(`migrations/${file}`, 'utf8');
    checksums[file] = createHash('sha256').update(text.replaceAll('\r', '')).digest('hex');
  }
  return checksums;
}
