import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Read } from './contender.ts';

interface Totals {
  count: number;
  seconds: number;
  medianMs: number;
}

/**
 * Asks again and again, and checks every answer. A generator written in JavaScript runs out of CPU
 * before the server does.
 */
export async function wrk(
  { request: { url, method, headers = {}, body }, check }: Read,
  { connections, seconds }: { connections: number; seconds: number },
): Promise<Totals> {
  const args = [
    ...`-t 1 -c ${connections} -d ${seconds} --timeout 30 -s bench/peers/wrk.lua`.split(' '),
    ...Object.entries(headers).flatMap(([name, value]) => ['-H', `${name}: ${value}`]),
    ...[url, '--', method ?? 'GET', body ?? []].flat(),
  ];
  const { stderr } = await promisify(execFile)('wrk', args, { maxBuffer: Infinity }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === 'ENOENT' ? new Error('Install wrk and put it on PATH.') : error;
    },
  );

  const answers = stderr.split('\0');
  const { failures, ...totals } = JSON.parse(answers.pop() ?? '') as Totals & { failures: number };
  assert.equal(failures, 0, `${failures} requests to ${url} failed.`);
  for (const answer of answers) check(answer);
  return totals;
}
