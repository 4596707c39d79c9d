import { testCard } from '../../support/test-card.ts';
import { SELLER, sessionCookie } from './people.ts';
import { shopUrl } from './shop-process.ts';

/** Uploads a test card as the seller, and gives its id. */
export async function addPhoto(
  kind: 'room' | 'product',
  title: string,
  [width, height] = [1200, 800],
  homeId?: string,
) {
  const form = new FormData();
  form.set('kind', kind);
  form.set('title', title);
  if (homeId) form.set('homeId', homeId);
  form.set(
    'file',
    new Blob([new Uint8Array(await testCard(width, height).jpeg().toBuffer())]),
    'card.jpg',
  );

  const response = await fetch(`${shopUrl}/api/photos`, {
    method: 'POST',
    headers: { cookie: await sessionCookie(SELLER) },
    body: form,
  });
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as { id: string }).id;
}
