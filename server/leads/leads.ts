import type { Selectable } from 'kysely';
import { now } from '#server/clock.ts';
import type { Db, Tx } from '#server/db/connect.ts';
import { type Page, readPage } from '#server/db/paging.ts';
import type { Leads } from '#server/db/types.ts';
import { toCsv } from '#server/http/csv.ts';
import { queueMail } from '#server/mail/queue-mail.ts';
import { leadThanksLetter, newLeadLetter } from '#server/mail/templates/lead-letters.ts';
import { leadRoleLabels } from '#shared/people.ts';
import { easternDate } from '#shared/pickup-time.ts';
import type { LeadInput } from '#shared/schemas/lead.ts';

export async function submitLead(tx: Tx, lead: LeadInput): Promise<void> {
  await tx
    .insertInto('leads')
    .values({ ...lead, source: 'homepage', createdAt: now() })
    .execute();
  await queueMail(
    tx,
    { to: 'seller', letter: newLeadLetter(lead) },
    { to: { address: lead.email }, letter: leadThanksLetter },
  );
}

export function listLeads(db: Db, cursor?: number | null): Promise<Page<Selectable<Leads>>> {
  return readPage(newestLeads(db), cursor);
}

export async function markLeadsSeen(db: Db): Promise<void> {
  await db.updateTable('leads').set({ isNew: false }).where('isNew', '=', true).execute();
}

export async function leadsCsv(db: Db): Promise<string> {
  const leads = await newestLeads(db).execute();
  return toCsv([
    ['Date', 'First name', 'Last name', 'Email', 'Zip code', 'Role', 'Source'],
    ...leads.map((lead) => [
      easternDate(lead.createdAt),
      lead.firstName,
      lead.lastName,
      lead.email,
      lead.zip,
      leadRoleLabels[lead.role],
      lead.source,
    ]),
  ]);
}

function newestLeads(db: Db) {
  return db.selectFrom('leads').selectAll().orderBy('createdAt', 'desc').orderBy('id');
}
