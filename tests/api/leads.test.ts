import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import type { LeadInput } from '#shared/schemas/lead.ts';
import { ADDRESS, type Market, test } from '../support/market.ts';

const pat = { firstName: 'Pat', lastName: 'Lee', email: 'pat@example.com', zip: '01890' };

async function leaveLead(market: Market, lead: Partial<LeadInput>) {
  await market.visitor().shop.submitLead({ ...pat, role: 'home-seller', ...lead });
  const { rows } = await market.seller.admin.leads.list({});
  return rows.find(({ email }) => email === (lead.email ?? pat.email))!;
}

test('a seller’s lead starts one home, however often it is asked to', async ({ market }) => {
  const { homes, leads } = market.seller.admin;
  const lead = await leaveLead(market, {});
  expect(lead).toMatchObject({ homeId: null, likelyTown: null, isNew: true });
  const start = (town: string) =>
    homes.create({ town, leadId: lead.id, invitesLead: true, requestId: randomUUID() });

  const [home, twin] = await Promise.all([start('Winchester, MA'), start('Winchester, MA')]);
  expect([twin, await start('Concord, MA')]).toEqual([home, home]);

  expect(await homes.list()).toMatchObject([
    { leadZip: null },
    { id: home.id, status: 'draft', town: 'Winchester, MA', leadZip: '01890' },
  ]);
  expect((await leads.list({})).rows).toMatchObject([{ homeId: home.id, isNew: false }]);
  expect(await homes.members({ homeId: home.id })).toMatchObject([
    { email: pat.email, role: 'owner' },
  ]);
  const subjects = await market.subjectsTo(pat);
  expect(subjects.filter((subject) => subject.includes('Winchester'))).toHaveLength(1);
});

test('a realtor’s ZIP code suggests a town, and they are invited only if the seller says so', async ({
  market,
}) => {
  const { homes } = market.seller.admin;
  const lead = await leaveLead(market, { role: 'realtor-agent', zip: ADDRESS.zip });
  expect(lead.likelyTown).toBe('Reading, MA');

  const { id: homeId } = await homes.create({ town: 'Reading, MA', leadId: lead.id });

  expect(await homes.members({ homeId })).toEqual([]);
  expect((await homes.list()).at(-1)).toMatchObject({ id: homeId, leadZip: null });
});

test('a shopper’s lead, or one that does not exist, starts no home', async ({ market }) => {
  const { homes } = market.seller.admin;
  const start = (leadId: string) => homes.create({ town: 'Concord, MA', leadId });
  const { id } = await leaveLead(market, { role: 'shopper' });

  await expect(start(id)).rejects.toThrow('Only a home seller’s or a realtor’s lead');
  await expect(start(randomUUID())).rejects.toThrow('Lead not found');
  expect(await homes.list()).toHaveLength(1);
});
