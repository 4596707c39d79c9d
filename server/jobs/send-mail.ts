import { noteMailTrouble, readRecipient } from '#server/accounts/recipients.ts';
import { readBusiness } from '#server/homes/business.ts';
import { allHomes } from '#server/homes/homes.ts';
import { findReceiptAddress } from '#server/orders/receipt-addresses.ts';
import type { Db } from '#server/platform/db/connect.ts';
import type { Letter, Mail } from '#server/platform/mail/letter.ts';
import { InactiveRecipient } from '#server/platform/mail/postmark.ts';
import { namingBusiness, renderLetter } from '#server/platform/mail/render-letter.ts';
import { ProviderError } from '#server/platform/provider-error.ts';
import type { Services } from '#server/platform/services.ts';
import { homeName } from '#shared/home.ts';
import { displayName } from '#shared/people.ts';
import { links } from '#shared/routes.ts';

export async function sendMail(
  { db, config, mailer }: Services,
  { to, homeId, letter }: Mail,
): Promise<void> {
  const addressed = homeId ? await namingHome(db, homeId, letter) : letter;
  const rendered = renderLetter(addressed, {
    publicUrl: config.publicUrl,
    business: await readBusiness(db),
  });
  if (to === 'seller') return mailer.send('outbound', config.primaryAdminEmail, rendered);
  if ('address' in to) return mailer.send('outbound', to.address, rendered);
  if ('doorOrderId' in to) {
    const address = await findReceiptAddress(db, to.doorOrderId);
    if (address) await mailer.send('outbound', address, rendered);
    return;
  }

  const user = await readRecipient(db, to.userId);
  try {
    await mailer.send('outbound', user.email, rendered);
  } catch (error) {
    if (error instanceof InactiveRecipient) await noteMailTrouble(db, user, 'address');
    else if (error instanceof ProviderError && error.outcome === 'misconfigured')
      await noteMailTrouble(db, user, 'shop');
    throw error;
  }
  await noteMailTrouble(db, user, null);
}

/** A seller with several homes is told which one, and the button opens the dashboard in it. */
async function namingHome(db: Db, homeId: string, letter: Letter): Promise<Letter> {
  const homes = await allHomes(db).execute();
  const home = homes.find(({ id }) => id === homeId);
  if (!home || homes.length === 1) return letter;

  const { subject, facts = [], button } = letter;
  const name = homeName(home, homes);
  return {
    ...letter,
    subject: `${subject} · ${name}`,
    facts: [['Home', name], ...facts],
    button: button && { ...button, path: links.inHome(homeId, button.path) },
  };
}

/** Names the reader and the order, but never an address. */
export async function describeMail({ to, letter }: Mail, db: Db): Promise<string> {
  const order = letter.facts?.find(([label]) => label === 'Order')?.[1];
  const about = order ? `, about order #${order}` : '';
  const { subject } = namingBusiness(letter, await readBusiness(db));
  return `E-mail “${subject}” to ${await readerName(db, to)}${about}`;
}

export async function readerName(db: Db, to: Mail['to']): Promise<string> {
  if (to === 'seller') return 'the seller';
  if ('address' in to) return 'someone with no account';
  if ('doorOrderId' in to) return 'a buyer at the door';
  return displayName(await readRecipient(db, to.userId));
}
