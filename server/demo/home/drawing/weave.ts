import { palette } from '../palette.ts';
import { chance } from './chance.ts';
import { openPath, stroke } from './svg.ts';

const tile = 72;

/** The paint for the flecks that make a surface read as cloth. */
export const weave = 'url(#weave)';

/** Defines `weave`; a picture includes it once. */
export const weavePattern = `<pattern id="weave" width="${tile}" height="${tile}" patternUnits="userSpaceOnUse">${flecks(1, palette.shadow, 0.07)}${flecks(2, palette.chalk, 0.06)}</pattern>`;

function flecks(seed: number, color: string, opacity: number): string {
  const random = chance(seed);
  const threads = Array.from({ length: 260 }, (_, index) => {
    const [x, y] = [random.between(0, tile), random.between(0, tile)];
    return openPath([[x, y], index % 2 === 0 ? [x + 2.4, y] : [x, y + 2.4]]);
  });
  return stroke(threads.join(''), color, 1.3, opacity);
}
