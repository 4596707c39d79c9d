import superjson from 'superjson';
import { sweep } from '#server/jobs/sweep.ts';
import { Worker } from '#server/jobs/worker.ts';
import { setClock } from '#server/platform/clock.ts';
import { testCard } from '../../support/test-card.ts';
import type { TestShop } from '../../support/test-shop.ts';
import { postFile } from '../../support/uploads.ts';
import { newVisitor, type Visitor } from '../../support/visitor.ts';
import type { Surface } from './surface.ts';

/** One request, as plain data. `{sofa.id}` in a text stands for that part of an earlier answer. */
export interface Call {
  by: string;
  /** A procedure, or a method and a path. */
  to: string;
  input?: unknown;
  /** Uploaded with the input as its fields: `photo` for a picture, or else this text. */
  file?: string;
  /** The name by which later calls use the answer. */
  as?: string;
  /** The clock is moved to this time first. */
  at?: string;
  /** 200 unless stated. */
  status?: number;
}

export interface Answer {
  status: number;
  type: string;
  /** JSON is parsed, and a spreadsheet is its column names. */
  value: unknown;
}

/** Postmark refuses this address, which leaves failed jobs to look at. */
export const BOUNCES = 'bounces@example.com';

/** Makes the calls over HTTP, in an emptied shop, and lets the jobs run after each write. */
export async function* playCalls(
  shop: TestShop,
  calls: Call[],
  procedures: Surface['procedures'],
): AsyncIterable<[Call, Answer]> {
  await shop.empty();
  shop.standIns.faults.deactivateRecipient(BOUNCES);
  const people: Record<string, Visitor> = {};
  const earlier: Record<string, unknown> = {};

  try {
    for (const call of calls) {
      if (call.at) setClock(new Date(call.at));
      const kind = procedures[call.to]?.kind;
      const person = (people[call.by] ??= newVisitor(shop.url));
      const answer = await readAnswer(await send(person, fillIn(call, earlier), kind), kind);
      if (answer.status !== (call.status ?? 200))
        throw new Error(`${call.to} answered ${answer.status}: ${JSON.stringify(answer.value)}`);

      if (call.as) earlier[call.as] = answer.value;
      if (kind === 'mutation' || call.to.startsWith('POST')) await runJobs(shop);
      yield [call, answer];
    }
  } finally {
    setClock(new Date());
  }
}

function fillIn(call: Call, earlier: Record<string, unknown>): Call {
  const text = JSON.stringify(call).replace(/\{([\w.]+)\}/g, (_, path: string) => {
    const value = path.split('.').reduce<unknown>(partOf, earlier);
    if (typeof value !== 'string') throw new Error(`No earlier answer has ${path}.`);
    return value;
  });
  return JSON.parse(text);
}

/** The `token` of a text is that of the link in it. */
function partOf(whole: unknown, name: string): unknown {
  if (typeof whole === 'string' && name === 'token') return /token=([\w-]+)/.exec(whole)?.[1];
  return (whole as Record<string, unknown> | undefined)?.[name];
}

async function send(person: Visitor, { to, input, file }: Call, kind?: string): Promise<Response> {
  const post = (path: string, body?: string) =>
    person.fetch(path, { method: 'POST', body, headers: { 'content-type': 'application/json' } });
  if (kind === 'mutation') return post(`/api/trpc/${to}`, superjson.stringify(input));
  if (kind) {
    const query = input ? `?input=${encodeURIComponent(superjson.stringify(input))}` : '';
    return person.fetch(`/api/trpc/${to}${query}`);
  }

  const [method, path] = to.split(' ') as [string, string];
  if (method === 'GET') return person.fetch(path);
  if (!file) return post(path, JSON.stringify(input));
  const bytes = file === 'photo' ? await testCard(60, 40).jpeg().toBuffer() : file;
  return postFile(person, path, bytes, input as Record<string, string>);
}

async function readAnswer(response: Response, kind?: string): Promise<Answer> {
  const { status, headers } = response;
  const type = headers.get('content-type')!.split(';')[0]!;
  if (type === 'text/event-stream') return { status, type, value: await firstEvent(response) };

  const text = await response.text();
  if (type === 'text/csv') return { status, type, value: text.split(/\r?\n/)[0]!.split(',') };
  if (type !== 'application/json') return { status, type, value: undefined };
  const json = JSON.parse(text);
  return {
    status,
    type,
    value: kind && json.result ? superjson.deserialize(json.result.data) : json,
  };
}

async function firstEvent(response: Response): Promise<unknown> {
  const texts = response.body!.pipeThrough(new TextDecoderStream());
  let heard = '';
  for await (const text of texts as unknown as AsyncIterable<string>) {
    const event = /^data: (\{"json".*)\n/m.exec((heard += text));
    if (event) return superjson.parse(event[1]!);
  }
  return undefined;
}

async function runJobs({ services, standIns }: TestShop): Promise<void> {
  await standIns.webhooksSettled();
  await sweep(services);
  await new Worker(services).drain();
}
