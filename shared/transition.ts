export type Side = 'buyer' | 'seller';

/** Who makes a move. `system` stands for the clock, Stripe and the seller's standing rules. */
export type Party = Side | 'system';

export interface Transition<Status> {
  by: Party;
  from: readonly Status[];
  to: Status;
}

export function allows<Status>(
  transition: Transition<Status>,
  status: Status,
  party: Party,
): boolean {
  return transition.by === party && transition.from.includes(status);
}

/** The moves open to a party, in the table's order. The client makes its buttons from these. */
export function actionsFor<Action extends string, Status>(
  table: Record<Action, Transition<Status>>,
  status: Status,
  party: Party,
): Action[] {
  return (Object.keys(table) as Action[]).filter((action) => allows(table[action], status, party));
}
