import assert from 'node:assert/strict';
import { type Program, startProgram } from '../support/program.ts';
import type { Read } from './contender.ts';

export async function startBareFastify(
  bytes: string,
  port: number,
): Promise<Program & { read: Read }> {
  const url = `http://127.0.0.1:${port}/`;
  const program = await startProgram({
    args: ['bench/peers/bare-process.js'],
    env: { PORT: String(port) },
    firstAnswer: () => fetch(url, { method: 'PUT', body: bytes }),
  });
  return { ...program, read: { request: { url }, check: (answer) => assert.equal(answer, bytes) } };
}
