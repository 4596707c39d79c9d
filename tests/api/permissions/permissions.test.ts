import type { AnyProcedure } from '@trpc/server';
import superjson from 'superjson';
import { expect } from 'vitest';
import { appRouter } from '#server/routers/app-router.ts';
import { ADDRESS, type Market, test } from '../../support/market.ts';
import type { Visitor } from '../../support/visitor.ts';
import { answers, procedures, routes, showTheAddress, type Who } from './expectations.ts';
import { type Scene, setScene } from './scene.ts';

const served = appRouter._def.procedures as unknown as Record<string, AnyProcedure>;
const BUYER_EMAIL = /(maya|omar)(@|%40)/;

test('every procedure and route has a stated expectation', ({ shop }) => {
  // The demo's own routes are not in production, and tRPC's are covered one procedure at a time.
  const otherRoutes = shop.routes.filter((route) => !/ \/(dev|api\/trpc)\//.test(route));

  expect(Object.keys(procedures).toSorted()).toEqual(Object.keys(served).toSorted());
  expect(Object.keys(routes).toSorted()).toEqual(otherRoutes.toSorted());
});

type Ask = (visitor: Visitor, scene: Scene, who: Who) => Promise<Response>;

const cases = [
  ...Object.entries(procedures).map(([name, [access, input]]) => {
    const ask: Ask = async (visitor, scene, who) => call(visitor, name, await input?.(scene, who));
    return { name, access, ask, isRead: served[name]?._def.type !== 'mutation' };
  }),
  ...Object.entries(routes).map(([name, [access, ask]]) => ({
    name,
    access,
    ask: ask as Ask,
    isRead: name.startsWith('GET'),
  })),
];

test('whatever only reads answers each person as stated, and leaks no address', async ({
  market,
}) => {
  const scene = await setScene(market);
  for (const read of cases.filter(({ isRead }) => isRead)) await askEveryone(scene, read);
});

test.for(cases.filter(({ isRead }) => !isRead))(
  '$name is open to: $access',
  async (write, { market }) => {
    await askEveryone(await setScene(market), write);
    await expectDiscreetMail(market);
  },
);

async function askEveryone(scene: Scene, { name, access, ask }: (typeof cases)[number]) {
  for (const [who, status] of Object.entries(answers[access]) as [Who, number][]) {
    const response = await ask(scene.people[who], scene, who);
    const body = await readAnswer(response);

    expect(response.status, `${name} for ${who}: ${body}`).toBe(status);
    if (who === 'admin') expect(body, name).not.toMatch(BUYER_EMAIL);
    else
      expect(body.includes(ADDRESS.line1), `${name} for ${who}`).toBe(
        who === 'buyer' && showTheAddress.includes(name),
      );
  }
}

async function expectDiscreetMail(market: Market) {
  expect(JSON.stringify(await market.mailTo(market.seller))).not.toMatch(BUYER_EMAIL);
  expect(JSON.stringify(await market.standIns.mailbox('omar@example.com'))).not.toContain(
    ADDRESS.line1,
  );
}

function call(visitor: Visitor, name: string, input: unknown) {
  const json = superjson.stringify(input);
  return served[name]!._def.type === 'mutation'
    ? visitor.fetch(`/api/trpc/${name}`, {
        method: 'POST',
        body: json,
        headers: { 'content-type': 'application/json' },
      })
    : visitor.fetch(`/api/trpc/${name}?input=${encodeURIComponent(json)}`);
}

/** A subscription never ends. What it tells whom is tested with the live shop. */
async function readAnswer(response: Response) {
  if (!response.headers.get('content-type')?.includes('event-stream')) return response.text();
  await response.body!.cancel();
  return '';
}
