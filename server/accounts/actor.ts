import type { MailTrouble } from '#server/platform/db/types.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Role } from '#shared/people.ts';

/** The signed-in person behind a request. */
export interface Viewer {
  id: string;
  email: string;
  fullName: string | null;
  role: Role;
  wantsSalesNews: boolean;
  /** Why the latest e-mail to them could not be sent. */
  mailTrouble: MailTrouble | null;
  createdAt: Date;
}

/** Someone acting on their own offers, orders and messages. */
export interface Buyer {
  side: 'buyer';
  id: string;
  fullName: string | null;
}

/** Someone acting for the shop. */
export interface Staff {
  side: 'seller';
  id: string;
  fullName: string | null;
}

/** The clock, Stripe and the seller's standing rules. */
export const system = { side: 'system' } as const;

export type Person = Buyer | Staff;

/** Who is asking. Operations find records through it, so nobody reaches one that is not theirs. */
export type Actor = Person | typeof system;

export function asBuyer(viewer: Viewer | null): Buyer {
  const { id, fullName } = signedIn(viewer);
  return { side: 'buyer', id, fullName };
}

export function asStaff(viewer: Viewer | null): Staff {
  const { id, fullName, role } = signedIn(viewer);
  if (role !== 'admin') throw new Refusal('FORBIDDEN', 'You do not have admin permissions.');
  return { side: 'seller', id, fullName };
}

function signedIn(viewer: Viewer | null): Viewer {
  if (!viewer) throw new Refusal('UNAUTHORIZED', 'Not authenticated');
  return viewer;
}
