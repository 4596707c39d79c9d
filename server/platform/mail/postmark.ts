import { Errors, Models, ServerClient } from 'postmark';
import type { Config } from '#server/platform/config.ts';
import { ProviderError } from '#server/platform/provider-error.ts';
import type { RenderedLetter } from './render-letter.ts';

// Postmark's own messages quote the recipient's address, which the seller must not see.
const causes: Record<number, string> = {
  10: 'Postmark did not accept POSTMARK_SERVER_TOKEN.',
  300: 'Postmark found the message or its address invalid.',
  400: 'Postmark does not know the sender in MAIL_FROM.',
  401: 'The sender in MAIL_FROM is not confirmed at Postmark.',
  406: 'The recipient is inactive at Postmark, after a bounce or a spam report.',
  412: 'The Postmark account is still waiting for approval.',
};

export class Mailer {
  private readonly postmark: ServerClient;

  constructor(private readonly config: Config['mail']) {
    const url = config.apiUrl ? new URL(config.apiUrl) : undefined;
    this.postmark = new ServerClient(config.serverToken, {
      timeout: 10,
      ...(url && { requestHost: url.host, useHttps: url.protocol === 'https:' }),
    });
  }

  async send(to: string, { subject, text, html, calendar }: RenderedLetter): Promise<void> {
    await this.postmark
      .sendEmail({
        From: this.config.from,
        To: to,
        Subject: subject,
        TextBody: text,
        HtmlBody: html,
        MessageStream: 'outbound',
        // Tracking would pass our secret links through Postmark's redirects.
        TrackLinks: Models.LinkTrackingOptions.None,
        ...(calendar && { Attachments: [calendarAttachment(calendar)] }),
      })
      .catch(translate);
  }
}

function calendarAttachment(calendar: string): Models.Attachment {
  return {
    Name: 'pickup.ics',
    Content: Buffer.from(calendar).toString('base64'),
    ContentType: 'text/calendar',
    ContentID: null,
  };
}

function translate(error: unknown): never {
  if (!(error instanceof Errors.PostmarkError)) throw error;
  const { statusCode, code } = error;
  if (statusCode < 400) throw new ProviderError('Postmark could not be reached.', 'unknown');
  if (statusCode === 429 || statusCode >= 500) {
    throw new ProviderError(`Postmark failed with status ${statusCode}.`, 'unknown');
  }
  throw new ProviderError(
    causes[code] ?? `Postmark refused the message (code ${code}).`,
    'refused',
  );
}
