import { palette } from '../palette.ts';
import { diningChair } from '../pieces/chairs.ts';
import { pendantLamp } from '../pieces/lamps.ts';
import { vaseOfBranches } from '../pieces/plants.ts';
import { juteRug } from '../pieces/rugs.ts';
import { sideboard } from '../pieces/storage.ts';
import { bookStack, bottle, bowl, jar } from '../pieces/styling.ts';
import { diningTable } from '../pieces/tables.ts';
import { roundMirror } from '../pieces/wall-pieces.ts';
import { chevronFloor } from '../setting/floors.ts';
import { beadboard } from '../setting/walls.ts';
import { forSale, type Room } from './room.ts';

export const diningRoom: Room = {
  title: 'Dining Room',
  description: 'Oak, cane and brass against clay-pink walls, with a table made for slow dinners.',
  span: 196,
  horizon: 0.31,
  wall: { color: palette.blush, trim: beadboard(38, palette.linen) },
  floor: chevronFloor,
  cornerX: -80,
  curtains: palette.chalk,
  sunStrength: 0.42,
  placements: [
    { build: juteRug, at: [-12, 0, 62] },
    forSale(roundMirror, { at: [60, 62, 0] }),
    forSale(sideboard, { at: [60, 0, 10] }),
    { build: () => bottle(palette.forest, 14), at: [38, 32, 10] },
    { build: () => jar(palette.chalk, 7), at: [45, 32, 12] },
    { build: bookStack, at: [77, 32, 11] },
    { build: diningChair.build, at: [-32, 0, 44] },
    { build: diningChair.build, at: [-2, 0, 44] },
    forSale(diningChair, { at: [-57, 0, 66], turn: 68 }),
    { build: diningChair.build, at: [26, 0, 66], turn: -72 },
    forSale(diningTable, { at: [-16, 0, 66] }),
    { build: vaseOfBranches, at: [-17, 30, 64] },
    { build: () => bowl(palette.clay), at: [2, 30, 70] },
    forSale(pendantLamp, { at: [-16, 63, 66] }),
  ],
};
