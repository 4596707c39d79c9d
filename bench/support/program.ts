import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Program extends AsyncDisposable {
  pid: number;
  /** From starting the process to its first right answer. */
  startMs: number;
}

interface Launch {
  args: string[];
  /** The whole environment, so that no database or key leaks in from the shell. */
  env: Record<string, string>;
  /** Asked again and again until it resolves. */
  firstAnswer: () => Promise<unknown>;
}

const START_LIMIT_MS = 300_000;

/** Starts a Node program and waits until it answers. */
export async function startProgram({ args, env, firstAnswer }: Launch): Promise<Program> {
  const began = performance.now();
  const child = spawn(process.execPath, args, {
    env: { NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(child, 'exit');
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);

  for (;;) {
    try {
      await firstAnswer();
      break;
    } catch (cause) {
      if (child.exitCode === null && performance.now() - began < START_LIMIT_MS) await sleep(10);
      else throw new Error(`node ${args.join(' ')} did not start.`, { cause });
    }
  }

  return {
    pid: child.pid ?? 0,
    startMs: performance.now() - began,
    async [Symbol.asyncDispose]() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
