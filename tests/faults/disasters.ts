import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '#server/demo/stand-ins/faults.ts';
import type { Scene } from './scene.ts';
import { addOne } from './witness.ts';

const disasters: ((scene: Scene) => Promise<void>)[] = [
  (scene) => killDuring(scene, 'createPaymentIntent', [0]),
  (scene) => killDuring(scene, 'cancelPaymentIntent', [1]),
  crashDatabase,
  (scene) => killDuring(scene, 'createRefund', [0, 1]),
  silenceDatabase,
  (scene) => killDuring(scene, 'sendEmail', [0]),
  (scene) => killDuring(scene, 'retrievePaymentIntent', [1]),
];

/** Strikes with each disaster in turn. The run's second half has none, so that a leak has time to show. */
export async function strike(scene: Scene, attempts: number): Promise<void> {
  for (const [index, disaster] of disasters.entries()) {
    const dueAt = (attempts * (index + 1)) / (disasters.length * 2);
    while (scene.witness.attempts < dueAt) await sleep(50);
    await disaster(scene);
  }
}

/** The worst moment to die: the provider has the request, and will act on it. */
async function killDuring({ rig, witness }: Scene, call: Call, slots: number[]): Promise<void> {
  await new Promise((killed) => {
    rig.standIns.faults.beforeNext(call, async () => {
      const killing = Promise.all(slots.map((slot) => rig.kill(slot)));
      killed(killing);
      await killing;
    });
  });
  for (const _ of slots) addOne(witness.disasters, 'kill -9');
  await Promise.all(slots.map((slot) => rig.launch(slot)));
}

async function crashDatabase({ rig, witness }: Scene): Promise<void> {
  await rig.crashDatabase();
  addOne(witness.disasters, 'database crash');
}

async function silenceDatabase({ rig, witness }: Scene): Promise<void> {
  await rig.silenceDatabase();
  addOne(witness.disasters, 'silent database');
}
