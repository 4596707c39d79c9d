import { expect } from '@playwright/test';
import { shopUrl } from './shop-process.ts';

interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

/** Newest first. */
export async function readMailbox(to: string): Promise<Mail[]> {
  const response = await fetch(`${shopUrl}/dev/mail.json?${new URLSearchParams({ to })}`);
  return (await response.json()) as Mail[];
}

/** Waits for the newest e-mail to this address with a matching subject. */
export async function mailTo(to: string, subject: RegExp): Promise<Mail> {
  let mailbox: Mail[] = [];
  await expect
    .poll(async () => {
      mailbox = await readMailbox(to);
      return mailbox.map((mail) => mail.subject);
    })
    .toContainEqual(expect.stringMatching(subject));
  return mailbox.find((mail) => subject.test(mail.subject))!;
}

/** The first link in the e-mail that contains `part`. */
export function linkIn(mail: Mail, part = ''): string {
  const link = mail.text.match(/https?:\/\/\S+/g)?.find((url) => url.includes(part));
  if (!link) throw new Error(`No link with "${part}" in:\n${mail.text}`);
  return link;
}
