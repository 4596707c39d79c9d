type MemberRole = 'helper' | 'owner' | 'agent';

export interface Membership {
  homeId: string;
  role: MemberRole;
}

/** Who may do what in their own home. An admin may do everything, in every home. */
const permissions = {
  /** Listing, offers, refunds, messages, settings: all that is not named below. */
  runTheShop: [],
  seeDraft: ['helper', 'owner', 'agent'],
  runPickups: ['helper'],
} as const satisfies Record<string, readonly MemberRole[]>;

export type Permission = keyof typeof permissions;

/** The homes in which someone has a permission. */
export function homesWhere(
  person: { role: 'admin' | 'customer'; memberships: Membership[] },
  permission: Permission,
): string[] | 'all' {
  if (person.role === 'admin') return 'all';
  const roles: readonly MemberRole[] = permissions[permission];
  return person.memberships.filter(({ role }) => roles.includes(role)).map(({ homeId }) => homeId);
}
