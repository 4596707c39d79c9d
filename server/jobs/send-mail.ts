import type { Mail } from '#server/platform/mail/letter.ts';
import { renderLetter } from '#server/platform/mail/render-letter.ts';
import type { Services } from '#server/platform/services.ts';

export async function sendMail(services: Services, { to, letter }: Mail): Promise<void> {
  await services.mailer.send(
    await addressOf(services, to),
    renderLetter(letter, services.config.publicUrl),
  );
}

async function addressOf({ db, config }: Services, to: Mail['to']): Promise<string> {
  if (to === 'seller') return config.primaryAdminEmail;
  if ('address' in to) return to.address;
  const user = await db
    .selectFrom('users')
    .select('email')
    .where('id', '=', to.userId)
    .executeTakeFirstOrThrow();
  return user.email;
}
