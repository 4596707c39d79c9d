import sharp from 'sharp';
import { expect } from 'vitest';
import { photoUrl } from '#shared/photo.ts';
import { test } from '../support/market.ts';
import { cornersOf } from '../support/test-card.ts';
import { addPhoto, download } from '../support/uploads.ts';

// Inside the test card's green quarter.
const box = { xPercent: 60, yPercent: 10, widthPercent: 30, heightPercent: 20 };
const lamp = { title: 'Brass Lamp', askingCents: 45_00 };

test('one box makes an item, its hotspot and a picture cut from the full-size photo', async ({
  market,
}) => {
  const room = await addPhoto(market.seller, 'room', 3000, 2000);
  const maya = market.visitor();

  const { id } = await market.seller.admin.products.createFromBox({
    roomId: room.id,
    box,
    ...lamp,
  });

  const { hotspots } = await maya.shop.room({ id: room.id });
  expect(hotspots).toMatchObject([{ xPercent: 75, yPercent: 20, item: { id, ...lamp } }]);
  const picture = await download(maya, photoUrl(hotspots[0]!.item.photoId!));
  expect(await sharp(picture).metadata()).toMatchObject({ width: 900, height: 400 });
  expect(await cornersOf(picture)).toEqual(['green', 'green', 'green', 'green']);
});

test('placing an item gives it the box as its picture only if it has none', async ({ market }) => {
  const { products } = market.seller.admin;
  const room = await addPhoto(market.seller, 'room');
  const ownPhoto = await addPhoto(market.seller, 'product');
  const bare = await market.listProduct();
  const pictured = await market.listProduct({ photoIds: [ownPhoto.id] });
  expect(await products.matchingIds({ show: 'unplaced' })).toHaveLength(2);

  for (const { id } of [bare, pictured])
    await products.placeInBox({ productId: id, roomId: room.id, box });

  expect((await products.get(bare)).photoIds).toHaveLength(1);
  expect((await products.get(pictured)).photoIds).toEqual([ownPhoto.id]);
  expect(await products.matchingIds({ show: 'unplaced' })).toEqual([]);
});

test('a box off the photo, or on a photo that is no room, lists nothing', async ({ market }) => {
  const { products } = market.seller.admin;
  const room = await addPhoto(market.seller, 'room');
  const closeUp = await addPhoto(market.seller, 'product');

  await expect(
    products.createFromBox({ ...lamp, roomId: room.id, box: { ...box, xPercent: 90 } }),
  ).rejects.toThrow('The box must lie inside the photo.');
  await expect(products.createFromBox({ ...lamp, roomId: closeUp.id, box })).rejects.toThrow(
    'Room not found',
  );

  expect(await products.outline()).toEqual([]);
});

test('an item keeps its picture when its room is deleted', async ({ market }) => {
  const { products, rooms } = market.seller.admin;
  const room = await addPhoto(market.seller, 'room');
  const { id } = await products.createFromBox({ roomId: room.id, box, ...lamp });

  await rooms.delete(room);

  const { roomId, photoIds } = await products.get({ id });
  expect(roomId).toBeNull();
  expect((await market.visitor().fetch(photoUrl(photoIds[0]!))).status).toBe(200);
});
