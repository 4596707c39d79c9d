export const booksLabels = {
  salesCents: 'Sales',
  refundedCents: 'Refunds',
  disputedCents: 'Disputed or lost in disputes',
  ownersShareCents: 'Owners’ share',
  feeCents: 'Service fees earned',
  ownStockCents: 'Own stock sold',
  taxCollectedCents: 'Tax collected',
  taxReturnedCents: 'Tax returned',
  expenseCents: 'Expenses charged to owners',
  paidOutCents: 'Paid out to owners',
} as const;

export type BooksFigure = keyof typeof booksLabels;

export const booksFigures = Object.keys(booksLabels) as BooksFigure[];
