import sharp from 'sharp';
import { palette } from '../palette.ts';
import { add, hull, radians, rectangle, spread, type Vec } from './geometry.ts';
import { clipped, closedPath, fill, masked, svgDocument, type Size } from './svg.ts';
import type { View } from './view.ts';

/** The points of a convex shape, where it stands in the room. */
type Shape = readonly Vec[];

export type Sun = { direction: Vec; panes: readonly Shape[]; strength: number };

// Many faint shadows from slightly different directions add up to one that is crisp where a leg
// meets the floor and soft farther away.
const fromTheSky = spread(0, 300, 6).map((angle): Vec => {
  return [Math.cos(radians(angle)) * 0.3, -1, Math.sin(radians(angle)) * 0.3 - 0.001];
});
const fromTheWindow = spread(0, 4 * 144, 5).map((angle): Vec => {
  return [0.85 + Math.cos(radians(angle)) * 0.2, -0.75, -0.8 + Math.sin(radians(angle)) * 0.2];
});

export function shadows(view: View, size: Size, solids: readonly Shape[]): string {
  const shadow = (direction: Vec, surface: Surface, opacity: number): string =>
    cast(view, size, solids, direction, surface, (path) => fill(path, palette.shadow, opacity));
  return [
    ...fromTheSky.map((direction) => shadow(direction, 'floor', 0.07)),
    ...fromTheWindow.flatMap((direction) => surfaces.map((on) => shadow(direction, on, 0.042))),
  ].join('');
}

/** The window's panes thrown across the floor and wall, less whatever stands in the way. */
export function sunPatches(view: View, size: Size, solids: readonly Shape[], sun: Sun): string {
  const thrown = (shapes: readonly Shape[], color: string): string =>
    surfaces
      .map((on) => cast(view, size, shapes, sun.direction, on, (path) => fill(path, color)))
      .join('');
  const everything = closedPath(rectangle(0, 0, size.width, size.height));
  return masked(
    thrown(sun.panes, 'white') + thrown(solids, 'black'),
    fill(everything, palette.sunlight, sun.strength),
  );
}

/** Blurs at a quarter of the size and scales back up: far cheaper than an SVG filter. */
export async function softened(size: Size, content: string): Promise<string> {
  const png = await sharp(svgDocument(size, content, 0.25))
    .blur(1.3)
    .png({ compressionLevel: 1 })
    .toBuffer();
  return `<image width="${size.width}" height="${size.height}" href="data:image/png;base64,${png.toString('base64')}"/>`;
}

const surfaces = ['floor', 'wall'] as const;
type Surface = (typeof surfaces)[number];

function cast(
  view: View,
  { width, height }: Size,
  shapes: readonly Shape[],
  direction: Vec,
  surface: Surface,
  paint: (path: string) => string,
): string {
  const axis = surface === 'floor' ? 1 : 2;
  if (direction[axis] >= 0) return '';
  const land = (point: Vec): Vec => add(point, direction, point[axis] / -direction[axis]);
  const outlines = shapes.map((shape) => hull(shape.map((point) => view.project(land(point)))));
  const [, skirting] = view.project([0, 0, 0]);
  const region = rectangle(0, skirting, width, surface === 'floor' ? height : 0);
  return clipped(closedPath(region), paint(outlines.map(closedPath).join('')));
}
