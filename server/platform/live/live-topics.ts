import { EventEmitter, setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import type { Database } from '#server/platform/db/connect.ts';
import { listen, type Listener } from './listen.ts';

/** `buyer:<id>` is that buyer's offers, orders and messages; `seller` is leads and failed jobs. */
export type Topic = 'catalog' | 'seller' | `buyer:${string}`;

/** Tells this process what any process has changed. */
export class LiveTopics {
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly stopping = new AbortController();
  private listening: Promise<void> | undefined;
  /** Undefined while there is no connection, and changes go unheard. */
  private hearAll: (() => Promise<unknown>) | undefined;

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {
    setMaxListeners(0, this.stopped);
  }

  /** Resolves once changes are being heard. */
  start(): Promise<void> {
    return new Promise((started) => {
      const listener: Listener = {
        onTopic: (topic) => this.announce(topic as Topic),
        onConnect: (catchUp) => {
          this.hearAll = catchUp;
          this.announceEverything();
          started();
        },
        onDrop: (err) => {
          if (this.hearAll) this.log.warn({ err }, 'Live updates lost their connection');
          this.hearAll = undefined;
        },
      };
      this.listening = listen(this.database, listener, this.stopping.signal);
    });
  }

  /** Waits until subscribers know of every change committed so far. False if that cannot be. */
  async catchUp(): Promise<boolean> {
    if (!this.hearAll) return false;
    return this.hearAll().then(
      () => true,
      () => false,
    );
  }

  /** Aborts when this process stops listening, so that event streams can end. */
  get stopped(): AbortSignal {
    return this.stopping.signal;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.listening;
  }

  /** Calls back when any of the topics changes or may have. Returns the way to stop. */
  subscribe(topics: Topic[], onChange: () => void): () => void {
    for (const topic of topics) this.events.on(topic, onChange);
    return () => topics.forEach((topic) => this.events.off(topic, onChange));
  }

  /** Within this process only. The database's triggers tell the others. */
  announce(topic: Topic): void {
    this.events.emit(topic);
    if (topic.startsWith('buyer:')) this.events.emit('seller');
  }

  // Anything may have changed while there was no connection.
  private announceEverything(): void {
    for (const topic of this.events.eventNames()) this.events.emit(topic);
  }
}
