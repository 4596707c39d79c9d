import type { Staff } from '#server/accounts/actor.ts';
import { createHotspot } from '#server/catalog/hotspots.ts';
import { lockKeptProduct } from '#server/catalog/lock-products.ts';
import { readPhotoFile, storePhoto } from '#server/catalog/photos.ts';
import { attachPhotos } from '#server/catalog/products.ts';
import { holdRoom } from '#server/catalog/rooms.ts';
import type { Db, Tx } from '#server/platform/db/connect.ts';
import { type Call, oncePrepared } from '#server/platform/once.ts';
import { cropPhoto, type PreparedPhoto } from '#server/platform/pictures/prepare-photo.ts';
import type { ProductInput } from '#shared/schemas/product.ts';
import type { Box } from '#shared/schemas/room.ts';
import { createProduct } from './save-product.ts';

interface Placement {
  roomId: string;
  box: Box;
}

interface Placed {
  id: string;
  hotspotId: string;
}

/** Makes an item, its picture and its hotspot from one box on a room photo. */
export function createInBox(
  call: Call,
  staff: Staff,
  { roomId, box, ...product }: Placement & ProductInput,
): Promise<Placed> {
  const crop = (): Promise<PreparedPhoto> => cropRoom(call.db, { roomId, box });
  return oncePrepared(call, crop, async (tx, picture) => {
    const { homeId } = await holdRoom(tx, roomId);
    const { id } = await createProduct(tx, staff, { ...product, homeId });
    return place(tx, id, { roomId, box }, picture);
  });
}

/** Gives an existing item a hotspot, and the box as its picture if it has none. */
export function placeInBox(
  call: Call,
  { productId, ...placement }: Placement & { productId: string },
): Promise<Placed> {
  const crop = (): Promise<PreparedPhoto> => cropRoom(call.db, placement);
  return oncePrepared(call, crop, (tx, picture) => place(tx, productId, placement, picture));
}

async function cropRoom(db: Db, { roomId, box }: Placement): Promise<PreparedPhoto> {
  const { photoId } = await holdRoom(db, roomId);
  return cropPhoto(await readPhotoFile(db, photoId, 'master'), box);
}

async function place(
  tx: Tx,
  productId: string,
  { roomId, box }: Placement,
  picture: PreparedPhoto,
): Promise<Placed> {
  const { homeId, title, photoId } = await lockKeptProduct(tx, productId);
  if (!photoId) {
    const photo = await storePhoto(tx, { homeId, kind: 'product', title }, picture);
    await attachPhotos(tx, productId, [photo.id]);
  }
  const hotspot = await createHotspot(tx, {
    roomId,
    productId,
    xPercent: middle(box.xPercent, box.widthPercent),
    yPercent: middle(box.yPercent, box.heightPercent),
  });
  return { id: productId, hotspotId: hotspot.id };
}

function middle(start: number, length: number): number {
  return Math.min(100, Math.round((start + length / 2) * 10) / 10);
}
