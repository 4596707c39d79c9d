export type Role = 'admin' | 'customer';

/** How the seller knows a buyer. Never their e-mail address. */
export function displayName({ id, fullName }: { id: string; fullName: string | null }): string {
  return fullName ?? `Customer ${id.slice(-8).toUpperCase()}`;
}

export const leadRoles = ['realtor-agent', 'home-seller', 'shopper', 'stager', 'other'] as const;

export const leadRoleLabels: Record<(typeof leadRoles)[number], string> = {
  'realtor-agent': 'Realtor/Agent',
  'home-seller': 'Home Seller',
  shopper: 'Shopper',
  stager: 'Stager',
  other: 'Other',
};
