import type { Staff } from '#server/accounts/actor.ts';
import { createHotspot } from '#server/catalog/hotspots.ts';
import { uploadPhoto } from '#server/catalog/photos.ts';
import { saveLocation } from '#server/hosting/change-address.ts';
import { updateSettings } from '#server/hosting/change-settings.ts';
import { createProduct } from '#server/listing/save-product.ts';
import type { Db } from '#server/platform/db/connect.ts';
import { FIRST_HOME_ID } from '#shared/home.ts';
import { keepWindowsAhead } from './demo-windows.ts';
import { demoHome } from './home/home.ts';

export interface ListedPiece {
  id: string;
  roomId: string;
  askingCents: number;
}

/** Lists the drawn home through the seller's own operations. Returns its pieces by title. */
export async function furnishHome(db: Db, seller: Staff): Promise<Map<string, ListedPiece>> {
  const homeId = FIRST_HOME_ID;
  const listed = new Map<string, ListedPiece>();
  const [hero, rooms] = await Promise.all([
    demoHome.drawHero(),
    Promise.all(demoHome.rooms.map(async (room) => ({ ...room, picture: await room.draw() }))),
  ]);
  await uploadPhoto(db, { homeId, kind: 'hero', title: 'The front room' }, hero);

  for (const { title, description, pieces, picture } of rooms) {
    const { id: roomId } = await uploadPhoto(
      db,
      { homeId, kind: 'room', title, description },
      picture,
    );
    const pictures = await Promise.all(
      pieces.map(async (piece) => ({
        piece,
        photo: await uploadPhoto(
          db,
          { homeId, kind: 'product', title: piece.title },
          await piece.draw(),
        ),
      })),
    );

    for (const {
      piece: { draw: _, hotspot, ...listing },
      photo,
    } of pictures) {
      await db.transaction().execute(async (tx) => {
        const { id } = await createProduct(tx, seller, {
          homeId,
          ...listing,
          photoIds: [photo.id],
        });
        await createHotspot(tx, { roomId, productId: id, ...hotspot });
        listed.set(listing.title, { id, roomId, askingCents: listing.askingCents });
      });
    }
  }

  await saveLocation(db, seller, {
    homeId,
    line1: '12 Example Lane',
    city: 'Reading',
    state: 'MA',
    zip: '01867',
    instructions: 'Back into the driveway and ring at the side door. Bring blankets and straps.',
  });
  await updateSettings(db, seller, { postalAddress: 'PO Box 100, Reading, MA 01867' });
  await keepWindowsAhead(db);
  return listed;
}
