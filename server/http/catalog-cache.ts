import { LRUCache } from 'lru-cache';
import type { LiveTopics } from '#server/live/live-topics.ts';
import { SECOND } from '#shared/duration.ts';
import type { ReadyBytes } from './ready-bytes.ts';

const MAX_BYTES = 12 * 1024 * 1024;
// A pickup window ends without anything being written, so nothing is kept for long.
const MAX_AGE_MS = 30 * SECOND;

/** Keeps answers that are the same for everyone, until any process changes the catalogue. */
export class CatalogCache {
  private readonly ready = new LRUCache<string, ReadyBytes>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ bodies: { br, gzip, identity } }, key) =>
      key.length + br.length + gzip.length + identity.length,
    ttl: MAX_AGE_MS,
  });
  /** A crowd that arrives at once waits for the same answer. */
  private readonly underway = new Map<string, Promise<ReadyBytes>>();

  constructor(private readonly live: LiveTopics) {
    live.subscribe(['catalog'], () => {
      this.ready.clear();
      this.underway.clear();
    });
  }

  get(key: string, make: () => Promise<ReadyBytes>): ReadyBytes | Promise<ReadyBytes> {
    if (!this.live.isConnected) return make();
    return this.ready.get(key) ?? this.underway.get(key) ?? this.keep(key, make());
  }

  private async keep(key: string, making: Promise<ReadyBytes>): Promise<ReadyBytes> {
    this.underway.set(key, making);
    // An answer that a change overtook goes to those already waiting, and is not kept.
    const isCurrent = (): boolean => this.underway.get(key) === making;
    try {
      const answer = await making;
      if (isCurrent() && answer.status === 200) this.ready.set(key, answer);
      return answer;
    } finally {
      if (isCurrent()) this.underway.delete(key);
    }
  }
}
