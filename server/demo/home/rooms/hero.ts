import { palette } from '../palette.ts';
import { boucleArmchair, loungeChair } from '../pieces/chairs.ts';
import { floorLamp } from '../pieces/lamps.ts';
import { fiddleLeafFig, oliveTree } from '../pieces/plants.ts';
import { latticeRug } from '../pieces/rugs.ts';
import { velvetSofa } from '../pieces/sofas.ts';
import { bookStack, bottle, bowl } from '../pieces/styling.ts';
import { coffeeTable, pedestalTable } from '../pieces/tables.ts';
import { landscapePainting } from '../pieces/wall-pieces.ts';
import { chevronFloor } from '../setting/floors.ts';
import type { Interior } from '../setting/interior.ts';
import { paneling } from '../setting/walls.ts';

/** The home's best pieces in one wide view, with the sofa where a phone's crop keeps it. */
export const hero: Interior = {
  span: 232,
  horizon: 0.35,
  wall: { color: palette.plaster, trim: paneling([-42, 42]) },
  floor: chevronFloor,
  cornerX: -120,
  backWindows: [-78, 78].map((x) => ({
    left: x - 16,
    right: x + 16,
    sill: 20,
    top: 90,
    arched: true,
  })),
  sunStrength: 0.5,
  placements: [
    { build: latticeRug, at: [0, 0, 56] },
    { build: landscapePainting.build, at: [0, 63, 0] },
    { build: floorLamp.build, at: [-54, 0, 14] },
    { build: oliveTree.build, at: [61, 0, 20] },
    { build: fiddleLeafFig, at: [-98, 0, 20] },
    { build: velvetSofa.build, at: [0, 0, 21] },
    { build: pedestalTable.build, at: [85, 0, 46] },
    { build: () => bottle(palette.clay, 9), at: [85, 22.2, 46] },
    { build: boucleArmchair.build, at: [-60, 0, 62], turn: 36 },
    { build: loungeChair.build, at: [58, 0, 66], turn: -40 },
    { build: coffeeTable.build, at: [1, 0, 70] },
    { build: bookStack, at: [-9, 15, 70], turn: 12 },
    { build: () => bowl(palette.chalk), at: [10, 15, 69] },
  ],
};
