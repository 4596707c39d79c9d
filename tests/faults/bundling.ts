import { setTimeout as sleep } from 'node:timers/promises';
import { type Scene, trying } from './scene.ts';
import { haggle } from './shopping.ts';

/** Three buyers haggle at once over sets that overlap in a ring, each naming its pieces in another order. */
export async function haggleOverBundles(scene: Scene): Promise<void> {
  const { random, witness, buyers, seller } = scene;
  await sleep(random.between(200, 1000));
  const { homeId, pickupWindowId } = random.pick(scene.homes);
  const items = await seller.shop.items({ homeId });
  const free = items.filter(({ availability }) => availability === 'available');
  if (free.length < 2) return;
  const ring = free.slice(random.between(0, free.length - 2)).slice(0, 4);

  await Promise.all(
    [0, 1, 2].map((start) => {
      const size = Math.min(ring.length, random.between(2, 3));
      const pieces = [...ring, ...ring].slice(start, start + size);
      witness.attempts += 1;
      return trying(haggle({ ...scene, pickupWindowId }, random.pick(buyers), pieces));
    }),
  );
}
