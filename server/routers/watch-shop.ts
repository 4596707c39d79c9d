import { setTimeout as sleep } from 'node:timers/promises';
import type { Viewer } from '#server/accounts/actor.ts';
import type { LiveTopics, Topic } from '#server/platform/live/live-topics.ts';

/** What a page should fetch again: the public shop, or the viewer's own offers, orders and messages. */
export type Change = 'catalog' | 'activity';

const QUIET_TIME_MS = 250;

/** Yields what has changed for one viewer. It carries no data, so it can leak none. */
export async function* watchShop(
  live: LiveTopics,
  currentViewer: () => Promise<Viewer | null>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Change> {
  const isOver = (): boolean => live.stopped.aborted || signal?.aborted === true;
  const viewer = await currentViewer();
  // Starting with everything covers whatever the page missed while it was not connected.
  const changes = new Set<Change>(viewer ? ['catalog', 'activity'] : ['catalog']);
  let wake = (): void => {};
  const note = (change: Change) => (): void => {
    changes.add(change);
    wake();
  };
  const subscriptions = [
    live.subscribe(['catalog'], note('catalog')),
    live.subscribe(ownTopics(viewer), note('activity')),
  ];
  const onAbort = (): void => wake();
  for (const ending of [signal, live.stopped]) ending?.addEventListener('abort', onAbort);

  try {
    while (!isOver()) {
      if (changes.delete('catalog')) yield 'catalog';
      if (changes.delete('activity')) {
        // Someone since signed out, or no longer an admin, does not even learn that a thing happened.
        if ((await currentViewer())?.role === viewer?.role) yield 'activity';
      }
      await sleep(QUIET_TIME_MS);
      if (changes.size === 0 && !isOver()) await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    for (const unsubscribe of subscriptions) unsubscribe();
    live.stopped.removeEventListener('abort', onAbort);
  }
}

function ownTopics(viewer: Viewer | null): Topic[] {
  if (!viewer) return [];
  return [viewer.role === 'admin' ? 'seller' : `buyer:${viewer.id}`];
}
