import { palette } from '../palette.ts';
import { chance } from './chance.ts';
import { rectangle } from './geometry.ts';
import { closedPath, fill } from './svg.ts';

const tile = 40;

/** The paint for the flecks that make a surface read as cloth. */
export const weave = 'url(#weave)';

/** Defines `weave`; a picture includes it once. */
export const weavePattern = `<pattern id="weave" width="${tile}" height="${tile}" patternUnits="userSpaceOnUse">${flecks(1, palette.shadow, 0.045)}${flecks(2, palette.chalk, 0.035)}</pattern>`;

function flecks(seed: number, color: string, opacity: number): string {
  const random = chance(seed);
  const threads = Array.from({ length: tile * 4 }, (_, index) => {
    const [x, y] = [Math.floor(random.between(0, tile)), index % tile];
    return closedPath(rectangle(x, y, x + random.pick([1, 2, 3]), y + 1));
  });
  return fill(threads.join(''), color, opacity);
}
