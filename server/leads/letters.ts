import type { Letter } from '#server/platform/mail/letter.ts';
import { leadRoleLabels } from '#shared/people.ts';
import { links } from '#shared/routes.ts';
import type { LeadInput } from '#shared/schemas/lead.ts';

export function newLeadLetter({ firstName, lastName, email, zip, role }: LeadInput): Letter {
  return {
    subject: `New lead: ${firstName} ${lastName}`,
    heading: 'Someone asked to hear from you',
    paragraphs: [],
    facts: [
      ['Name', `${firstName} ${lastName}`],
      ['Email', email],
      ['Zip code', zip],
      ['Role', leadRoleLabels[role]],
    ],
    button: { label: 'See all leads', path: links.admin('leads') },
  };
}

// Anyone can have this sent to any address, so it repeats nothing that was typed.
export function leadThanksLetter(homeSlug: string): Letter {
  return {
    subject: 'Thanks for your interest in Roomful',
    heading: 'We will be in touch soon',
    paragraphs: [
      'Thank you for asking about Roomful. Until we write, you are welcome to look around the home that is on sale now.',
    ],
    button: { label: 'View Live Home', path: links.home(homeSlug) },
  };
}
