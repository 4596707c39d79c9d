import { expect } from 'vitest';
import { openStore } from '#server/demo/stand-ins/store.ts';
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

const alert = { ...receipt, MessageStream: 'broadcast' };
const maya = { Suppressions: [{ EmailAddress: receipt.To }] };

test('a broadcast gets an unsubscribe link, which stops that stream until it is lifted', async ({
  postmark,
  standIns,
}) => {
  await postmark.sendEmail({ ...alert, TextBody: 'Leave: {{{ pm:unsubscribe }}}.' });
  await postmark.sendEmail(alert);
  const [added, placed] = await standIns.mailbox();
  const link = placed!.headers['List-Unsubscribe']!.slice(1, -1);
  expect(placed).toMatchObject({ stream: 'broadcast', text: `Leave: ${link}.` });
  expect(added!.text).toContain(link);

  await fetch(link, {
    method: 'POST',
    body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }),
  });
  await expect(postmark.sendEmail(alert)).rejects.toMatchObject({ code: 406 });
  await postmark.sendEmail(receipt);
  expect(await postmark.getSuppressions('broadcast')).toMatchObject({
    Suppressions: [{ EmailAddress: 'maya@example.com', SuppressionReason: 'ManualSuppression' }],
  });

  await postmark.deleteSuppressions('broadcast', maya);
  expect(await postmark.sendEmail(alert)).toMatchObject({ ErrorCode: 0 });
});

test('a spam complaint cannot be lifted, and an account out of credits sends nothing', async ({
  postmark,
  standIns,
}) => {
  await postmark.sendEmail(alert);
  await standIns.reportSpam((await standIns.mailbox())[0]!);

  expect(await postmark.deleteSuppressions('broadcast', maya)).toMatchObject({
    Suppressions: [{ Status: 'Failed' }],
  });
  await expect(postmark.sendEmail(alert)).rejects.toMatchObject({ code: 406 });
  standIns.faults.isOutOfMailCredits = true;
  await expect(postmark.sendEmail(receipt)).rejects.toMatchObject({ statusCode: 422, code: 405 });
});

test('a store from before suppressions and streams opens with its mail', async ({
  pool,
  postmark,
  standIns,
}) => {
  await postmark.sendEmail(receipt);
  await pool.query(
    `drop table stand_ins.suppressions; update stand_ins.mail set body = body::jsonb - 'stream'`,
  );

  await openStore(pool);
  await postmark.sendEmail(alert);

  expect(await standIns.mailbox()).toMatchObject([{ stream: 'broadcast' }, { stream: 'outbound' }]);
});
