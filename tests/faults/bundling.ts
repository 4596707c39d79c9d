import { setTimeout as sleep } from 'node:timers/promises';
import { type Scene, trying } from './scene.ts';
import { haggle } from './shopping.ts';

/** Three buyers haggle at once over sets that overlap in a ring, each naming its pieces in another order. */
export async function haggleOverBundles(scene: Scene): Promise<void> {
  const { random, witness, buyers, seller } = scene;
  await sleep(random.between(500, 2000));
  // Like all the stock, they are the first owner’s, whose statement the run checks.
  const [{ homeId, pickupWindowId }] = scene.homes;
  // Shoppers seldom leave several pieces free together, so each round begins with new ones.
  const ring = await Promise.all(
    [1, 2, 3].map(async () => {
      const askingCents = random.between(20_00, 900_00);
      const { id } = await seller.admin.products.create({
        homeId,
        title: `Piece ${++witness.serial}`,
        askingCents,
        autoAcceptCents: Math.round(askingCents * 0.6),
      });
      return { id, askingCents };
    }),
  );

  await Promise.all(
    [0, 1, 2].map((start) => {
      const pieces = [...ring, ...ring].slice(start, start + random.between(2, 3));
      witness.attempts += 1;
      return trying(haggle({ ...scene, pickupWindowId }, random.pick(buyers), pieces));
    }),
  );
}
