import { readdir, readFile } from 'node:fs/promises';
import { misfits, type Shape, shapeOfSample } from './answer-shapes.ts';
import type { Answer, Call } from './play-calls.ts';
import type { Surface } from './surface.ts';

export const RELEASES = 'tests/operations/saved-shops';

/** A route has no type to read, so its answer is recorded with the call. */
export interface RecordedCall extends Call {
  answer?: { type: string; shape?: Shape; columns?: string[] };
}

export interface Release extends Surface {
  commit: string;
  calls: RecordedCall[];
}

export async function readReleases(): Promise<Release[]> {
  const files = (await readdir(RELEASES)).filter((file) => file.endsWith('.json'));
  return Promise.all(
    files.map(async (file) => JSON.parse(await readFile(`${RELEASES}/${file}`, 'utf8'))),
  );
}

export function recordRouteAnswer({ type, value }: Answer): RecordedCall['answer'] {
  if (type === 'text/csv') return { type, columns: value as string[] };
  return type === 'application/json' ? { type, shape: shapeOfSample(value) } : { type };
}

/** What in today's answer would surprise a program that was written against the release. */
export function* surprises(
  { procedures }: Pick<Surface, 'procedures'>,
  { to, answer: recorded }: RecordedCall,
  { status, type, value }: Answer,
): Iterable<string> {
  if (!recorded) {
    if (status === 200) yield* misfits(procedures[to]!.answer, value, `${to}: answer`);
    return;
  }
  if (type !== recorded.type) return yield `${to} was ${recorded.type}, and came as ${type}`;
  if (recorded.shape) yield* misfits(recorded.shape, value, `${to}: answer`);
  for (const column of recorded.columns ?? []) {
    if (!(value as string[]).includes(column)) yield `${to} has lost the column ${column}`;
  }
}
