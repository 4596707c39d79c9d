import { expect } from 'vitest';
import { postmarkAt, test } from './fixture.ts';

const receipt = {
  From: '"Roomful, Boston" <shop@example.com>',
  To: 'Maya@example.com',
  Subject: 'Your <b>sofa</b>',
  TextBody: 'See http://127.0.0.1/orders?id=7&tab=pickup.',
};

test('mail lands in its recipient’s mailbox, newest first', async ({ postmark, standIns }) => {
  const calendar = {
    Name: 'pickup.ics',
    Content: btoa('BEGIN'),
    ContentType: 'text/calendar',
    ContentID: null,
  };
  await postmark.sendEmail(receipt);
  await postmark.sendEmail({ ...receipt, To: 'noor@example.com' });
  await postmark.sendEmail({ ...receipt, Subject: 'Pickup', Attachments: [calendar] });

  expect(await standIns.mailbox('maya@example.com')).toMatchObject([
    { subject: 'Pickup', attachments: [{ name: 'pickup.ics', base64: calendar.Content }] },
    { subject: receipt.Subject, text: receipt.TextBody },
  ]);
});

test('it refuses what Postmark refuses', async ({ postmark, standIns }) => {
  for (const flaw of [{ To: 'maya' }, { From: '' }, { TextBody: '' }]) {
    await expect(postmark.sendEmail({ ...receipt, ...flaw })).rejects.toMatchObject({
      statusCode: 422,
      code: 300,
    });
  }
  await expect(postmarkAt(standIns.url, 'other').sendEmail(receipt)).rejects.toMatchObject({
    statusCode: 401,
  });
  await postmarkAt(standIns.url, 'POSTMARK_API_TEST').sendEmail(receipt);
  standIns.faults.deactivateRecipient(receipt.To);
  await expect(postmark.sendEmail(receipt)).rejects.toMatchObject({ statusCode: 422, code: 406 });

  expect(await standIns.mailbox()).toEqual([]);
});

test('a lost answer has still delivered, and a timeout has not', async ({ postmark, standIns }) => {
  for (const fault of ['lostAnswer', 'timeout'] as const) {
    standIns.faults.failNext('sendEmail', fault);
    await expect(postmark.sendEmail({ ...receipt, Subject: fault })).rejects.toMatchObject({
      statusCode: 0,
    });
  }
  expect(await standIns.mailbox()).toMatchObject([{ subject: 'lostAnswer' }]);
});

test('the mailbox page links addresses and shows markup as text', async ({
  postmark,
  standIns,
}) => {
  await postmark.sendEmail(receipt);
  const page = await (await fetch(`${standIns.url}/dev/mail`)).text();

  expect(page).toContain('<a href="http://127.0.0.1/orders?id=7&#38;tab=pickup">');
  expect(page).not.toContain('<b>');
});
