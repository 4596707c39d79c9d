import { onTestFinished } from 'vitest';
import type { Visitor } from './visitor.ts';

/** Opens the live subscription. `changes` fills as the server announces them. */
export async function watchShop(visitor: Visitor) {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const response = await visitor.fetch('/api/trpc/shop.live', { signal: leaving.signal });
  const changes: string[] = [];

  const read = async () => {
    for await (const text of response.body!.pipeThrough(
      new TextDecoderStream(),
    ) as unknown as AsyncIterable<string>) {
      changes.push(
        ...[...text.matchAll(/^data: \{"json":"(\w+)"\}$/gm)].map(([, change]) => change!),
      );
    }
  };
  read().catch(() => {});
  return { response, changes };
}
