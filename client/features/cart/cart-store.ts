import { useSyncExternalStore } from 'react';

/** A piece as the shopper last saw it. The server has the last word on price and availability. */
export interface CartItem {
  id: string;
  title: string;
  askingCents: number;
  retailCents: number;
  photoId: string | null;
}

const KEY = 'roomful:cart';
const EMPTY: CartItem[] = [];
const listeners = new Set<() => void>();
let items: CartItem[] | undefined;

/** Kept in the browser, and shared by its tabs. */
export const cart = {
  items: (): CartItem[] => (items ??= read()),
  has: (id: string): boolean => cart.items().some((item) => item.id === id),
  add(item: CartItem): void {
    if (!cart.has(item.id)) write([...cart.items(), item]);
  },
  update(id: string, changes: Partial<Omit<CartItem, 'id'>>): void {
    write(cart.items().map((item) => (item.id === id ? { ...item, ...changes } : item)));
  },
  remove: (...ids: string[]): void => write(cart.items().filter(({ id }) => !ids.includes(id))),
  clear: (): void => write(EMPTY),
};

export function useCart(): CartItem[] {
  return useSyncExternalStore(subscribe, cart.items, () => EMPTY);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', followOtherTab);
  return () => listeners.delete(listener);
}

function followOtherTab({ key }: StorageEvent): void {
  if (key === KEY || key === null) show(read());
}

function show(next: CartItem[]): void {
  items = next;
  for (const listener of listeners) listener();
}

function write(next: CartItem[]): void {
  show(next);
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
  } catch {
    // With storage blocked or full, the cart lasts as long as the page.
  }
}

function read(): CartItem[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? 'null');
    return Array.isArray(stored) ? stored.filter(isCartItem) : EMPTY;
  } catch {
    return EMPTY;
  }
}

function isCartItem(stored: Partial<CartItem> | null): stored is CartItem {
  return (
    typeof stored?.id === 'string' &&
    typeof stored.title === 'string' &&
    Number.isInteger(stored.askingCents) &&
    Number.isInteger(stored.retailCents)
  );
}
