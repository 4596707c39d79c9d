import { LRUCache } from 'lru-cache';
import { nextUnannouncedChange } from '#server/homes/windows-on-offer.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Services } from '#server/platform/services.ts';
import { HOUR } from '#shared/duration.ts';
import type { ReadyBytes } from './ready-bytes.ts';

interface Kept {
  answer: ReadyBytes;
  until: Date;
}

type Make = () => Promise<ReadyBytes>;

/** Of plain bodies. Their compressed copies add less than half as much again. */
const MAX_BYTES = 12 * 1024 * 1024;
const MAX_AGE = HOUR;

/** Keeps answers that are the same for everyone. None is ever older than the last commit. */
export class CatalogCache {
  private readonly kept = new LRUCache<string, Kept>({
    max: 5000,
    maxSize: MAX_BYTES,
    sizeCalculation: ({ answer }, key) => key.length + answer.body.length,
  });
  /** A crowd that arrives at once waits for the same answer. */
  private readonly underway = new Map<string, Promise<Kept>>();

  constructor(private readonly services: Services) {
    services.live.subscribe(['catalog'], () => {
      this.kept.clear();
      this.underway.clear();
    });
  }

  async get(key: string, make: Make): Promise<ReadyBytes> {
    const { config, live } = this.services;
    if (!config.cachesCatalog || !(await live.catchUp())) return make();

    const kept = this.kept.get(key);
    if (kept && kept.until > now()) return kept.answer;
    return (await (this.underway.get(key) ?? this.keep(key, this.dated(make)))).answer;
  }

  private async keep(key: string, making: Promise<Kept>): Promise<Kept> {
    this.underway.set(key, making);
    // An answer that a change overtook goes to those already waiting, and is not kept.
    const isCurrent = (): boolean => this.underway.get(key) === making;
    try {
      const made = await making;
      if (isCurrent() && made.answer.status === 200) this.kept.set(key, made);
      return made;
    } finally {
      if (isCurrent()) this.underway.delete(key);
    }
  }

  // The end of a pickup window or of a closing day writes nothing, so it is never announced.
  private async dated(make: Make): Promise<Kept> {
    const latest = fromNow(MAX_AGE);
    const [change = latest, answer] = await Promise.all([
      nextUnannouncedChange(this.services.db),
      make(),
    ]);
    return { answer, until: change < latest ? change : latest };
  }
}
