let offset = 0;

/** The shop's one source of time. Nothing else asks the system or the database what time it is. */
export function now(): Date {
  return new Date(Date.now() + offset);
}

export function fromNow(milliseconds: number): Date {
  return new Date(now().getTime() + milliseconds);
}

/** For tests. The clock runs on from the given moment. */
export function setClock(moment: Date): void {
  offset = moment.getTime() - Date.now();
}
