import { z } from 'zod';
import { personalStore } from '#client/features/auth/personal-store.ts';
import type { ProductFormValues } from './product-form-values.ts';

type Edits = Partial<ProductFormValues>;

const NEW = 'new';
const keptSchema = z.record(z.string(), z.record(z.string(), z.unknown()));

/** By product: the fields that were typed and not saved. They outlast Back, a reload and a sign-in. */
const store = personalStore<Record<string, Edits>>({
  name: 'product-forms',
  keptBy: 'tab',
  parse: (stored) => keptSchema.safeParse(stored).data ?? {},
});

export function keptEdits(productId = NEW): Edits | undefined {
  return store.get()[productId];
}

export function keepEdits(productId: string | undefined, edits: Edits): void {
  const key = productId ?? NEW;
  store.update(({ [key]: _earlier, ...others }) =>
    Object.keys(edits).length > 0 ? { ...others, [key]: edits } : others,
  );
}

/** A form that was left open, if there is one. Without an id, it was adding a product. */
export function unfinishedProduct(): { id?: string } | undefined {
  const [id] = Object.keys(store.get());
  return id === NEW ? {} : id ? { id } : undefined;
}
