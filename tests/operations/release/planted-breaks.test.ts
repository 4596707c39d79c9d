import { expect, test } from 'vitest';
import { z } from 'zod';
import { type Form, losses, misfits, type Shape } from './answer-shapes.ts';
import { narrowings, rulesOf } from './input-rules.ts';
import { readReleases, recordRouteAnswer, surprises } from './releases.ts';
import { brokenPromises } from './surface.ts';

const input = z.object({
  title: z.string().min(1).max(200),
  cents: z.int().min(100).nullish(),
  view: z.enum(['all', 'sold']).default('all'),
  ids: z.array(z.uuid()).max(50).optional(),
});
const { title, cents, view } = input.shape;

test.for<[string, z.ZodType]>([
  ['input.homeId is now required', input.extend({ homeId: z.uuid() })],
  ['input.ids is now required', input.required({ ids: true })],
  ['input.ids is now ignored', input.omit({ ids: true })],
  ['input.title has a lower maxLength', input.extend({ title: title.max(100) })],
  ['input.title has a new pattern', input.extend({ title: title.regex(/^\w+$/) })],
  ['input.cents has a higher minimum', input.extend({ cents: z.int().min(500).nullish() })],
  ['input.cents no longer takes null', input.extend({ cents: z.int().optional() })],
  ['input.ids[] no longer takes string', input.extend({ ids: z.array(z.int()).optional() })],
  ['input.view no longer takes "sold"', input.extend({ view: z.enum(['all']).default('all') })],
  ['input.view no longer defaults to all', input.extend({ view: view.unwrap().default('sold') })],
  ['input now refuses unknown fields', input.strict()],
])('a narrower input is found: %s', ([problem, today]) => {
  expect([...narrowings(rulesOf(input), rulesOf(today), 'input')]).toEqual([problem]);
});

test.for<[string, z.ZodType]>([
  ['an optional field', input.extend({ homeId: z.uuid().optional() })],
  ['a wider type', input.extend({ title: z.string().optional(), cents: z.number().nullish() })],
  ['another value', input.extend({ view: z.enum(['all', 'sold', 'held']).default('all') })],
  ['another form', z.union([z.object({ sku: z.string(), cents }), input])],
  ['a second validator', input.and(z.object({ homeId: z.uuid().optional() }))],
])('an input may gain %s', ([, today]) => {
  expect([...narrowings(rulesOf(input), rulesOf(today), 'input')]).toEqual([]);
});

const orders = (changes: Record<string, Shape> = {}): Shape => {
  const fields = { buyer: ['string'], paidAt: ['date', 'null'], status: ["'paid'", "'pending'"] };
  const order: Form = { fields: { ...fields, ...changes } };
  return [{ list: [order] }];
};

test.for<[Record<string, Shape>, string[]]>([
  [{ buyer: ['undefined'] }, ['orders[].buyer is gone']],
  [{ paidAt: ['string', 'null'] }, ['orders[].paidAt was date, and can now be string']],
  [{ buyer: ['string', { fields: {} }] }, ['orders[].buyer was string, and can now be object']],
  [{ status: ["'settled'", "'pending'"] }, ["orders[].status is never 'paid' now"]],
  [{ taxCents: ['number'], status: ["'paid'", "'pending'", "'void'"] }, []],
  [{ buyer: ['string', 'null'], paidAt: ['date'] }, []],
])('an answer’s type changed by %j', ([changes, problems]) => {
  expect([...losses(orders(), orders(changes), 'orders')]).toEqual(problems);
});

test.for<[object, string[]]>([
  [{ buyer: null }, ['orders[].buyer was string, and came as null']],
  [{ status: undefined }, ['orders[].status was string, and came as undefined']],
  [{ paidAt: 1_900_000_000 }, ['orders[].paidAt was date or null, and came as number']],
  [{ paidAt: null, taxCents: 0 }, []],
])('a released call answered with %o', ([changes, problems]) => {
  const order = { buyer: 'Maya', paidAt: new Date(), status: 'paid' };

  expect([...misfits(orders(), [order, { ...order, ...changes }], 'orders')]).toEqual(problems);
});

test.for<[string, unknown, unknown, string]>([
  ['text/csv', ['Title', 'Price'], ['Title', 'Tax'], 'GET /x has lost the column Price'],
  ['application/json', { width: 1 }, {}, 'GET /x: answer.width was number, and came as undefined'],
])('a route that answers %s with less is found', ([type, released, today, problem]) => {
  const answer = recordRouteAnswer({ status: 200, type, value: released });
  const call = { by: 'maya', to: 'GET /x', answer };

  const problems = surprises({ procedures: {} }, call, { status: 200, type, value: today });

  expect([...problems]).toEqual([problem]);
});

test('breaks planted in a real release are each named', async () => {
  const released = (await readReleases())[0]!;
  const today = structuredClone(released);
  delete today.procedures['shop.hero'];
  today.procedures['shop.items']!.needsInput = true;
  today.procedures['checkout.confirm']!.kind = 'query';
  today.commands = today.commands.filter((command) => command !== 'demo --empty');
  today.settings.required!.push('POSTAL_ADDRESS');
  today.migrations['0002-catalog.ts'] = 'edited';

  expect([...brokenPromises(released, today)]).toEqual([
    'shop.hero is gone',
    'shop.items now needs an input',
    'checkout.confirm is no longer a mutation',
    'The command "demo --empty" is gone',
    'settings.POSTAL_ADDRESS is now required',
    'migrations/0002-catalog.ts was edited or removed',
  ]);
});
