import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Sale } from '../peers/roomful.ts';

export interface Arrival {
  url: string;
  /** One for each page. A visitor's is empty. */
  cookies: string[];
}

export interface Hearing {
  /** For each page and sale, the time from charging the card. Null if the page never heard. */
  delaysMs: (number | null)[];
  /** Those that one page's own code made. */
  requests: number;
}

interface Crowd extends AsyncDisposable {
  /** Until every page had its first news. */
  connectMs: number;
  askAbout: (sales: Sale[]) => Promise<Hearing>;
}

/** Opens the pages in a process of their own, so that their work is not counted as a buyer's wait. */
export async function gatherCrowd(arrival: Arrival): Promise<Crowd> {
  const child = fork('bench/rush/crowd-process.ts');
  const exited = once(child, 'exit');
  async function ask<Answer>(message: object): Promise<Answer> {
    child.send(message);
    const [answer] = await Promise.race([
      once(child, 'message'),
      exited.then(() => Promise.reject(new Error('The open pages failed.'))),
    ]);
    return answer;
  }

  return {
    connectMs: await ask(arrival),
    askAbout: ask,
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}
