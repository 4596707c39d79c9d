import { sql } from 'kysely';
import pg from 'pg';
import { lockKeptProduct } from '#server/catalog/lock-products.ts';
import { now } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/connect.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { ProductEdit, ProductInput } from '#shared/schemas/product.ts';

export async function createProduct(
  tx: Tx,
  { photoIds = [], ...product }: ProductInput,
): Promise<{ id: string }> {
  checkThresholds(product);
  const created = await tx
    .insertInto('products')
    .values({
      ...product,
      retailCents: product.retailCents ?? product.askingCents,
      sortOrder: sql`(select coalesce(max(sort_order), 0) + 1 from products)`,
      createdAt: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainTakenSku);
  await attachPhotos(tx, created.id, photoIds);
  return created;
}

/** A new price does not touch a checkout that has begun: its total was fixed when it did. */
export async function updateProduct(tx: Tx, { photoIds, ...edit }: ProductEdit): Promise<void> {
  const before = await lockKeptProduct(tx, edit.id);
  if (edit.isDraft && before.availability === 'held') {
    throw new Refusal(
      'CONFLICT',
      `“${before.title}” is on hold for a buyer. End the hold before hiding it.`,
    );
  }

  const after = await tx
    .updateTable('products')
    .set({ ...edit, retailCents: retailAfterEdit(before, edit) })
    .where('id', '=', edit.id)
    .returningAll()
    .executeTakeFirstOrThrow()
    .catch(explainTakenSku);
  checkThresholds(after);

  if (photoIds) {
    await tx.deleteFrom('productPhotos').where('productId', '=', edit.id).execute();
    await attachPhotos(tx, edit.id, photoIds);
  }
}

/**
 * An item without a retail price stores its asking price there, and the two move together.
 * Otherwise a price cut would show shoppers a retail price that nobody ever gave.
 */
export function retailAfterEdit(
  before: { askingCents: number; retailCents: number },
  {
    askingCents = before.askingCents,
    retailCents,
  }: Pick<ProductEdit, 'askingCents' | 'retailCents'>,
): number {
  if (retailCents !== undefined) return retailCents ?? askingCents;
  return before.retailCents === before.askingCents ? askingCents : before.retailCents;
}

export async function attachPhotos(tx: Tx, productId: string, photoIds: string[]): Promise<void> {
  if (photoIds.length === 0) return;
  const found = await tx
    .selectFrom('photos')
    .select('id')
    .where('id', 'in', photoIds)
    .where('kind', '=', 'product')
    .forKeyShare()
    .execute();
  if (found.length < photoIds.length)
    throw new Refusal('NOT_FOUND', 'One of the photos is no longer stored. Upload it again.');
  await tx
    .insertInto('productPhotos')
    .values(photoIds.map((photoId, position) => ({ productId, photoId, position })))
    .execute();
}

function checkThresholds({
  autoAcceptCents,
  autoDeclineCents,
}: Pick<ProductInput, 'autoAcceptCents' | 'autoDeclineCents'>): void {
  if (autoAcceptCents && autoDeclineCents && autoDeclineCents > autoAcceptCents) {
    throw new Refusal(
      'BAD_REQUEST',
      'The price for declining offers cannot be above the one for accepting them.',
    );
  }
}

export function explainTakenSku(error: unknown): never {
  if (error instanceof pg.DatabaseError && error.constraint === 'products_sku_key') {
    const [, sku] = /=\((.*)\)/s.exec(error.detail ?? '') ?? [];
    throw new Refusal('CONFLICT', `Another item already has the SKU “${sku}”.`);
  }
  throw error;
}
