import sharp from 'sharp';
import { palette } from '../palette.ts';
import { add, boundsOf, distance, hull, radians, rectangle, spread, type Vec } from './geometry.ts';
import { clipped, closedPath, fill, masked, stroke, svgDocument, type Size } from './svg.ts';
import type { View } from './view.ts';

/** The points of a convex shape, where it stands in the room. */
type Shape = readonly Vec[];
type Stage = { view: View; size: Size };
type Surface = 'floor' | 'wall';

export type Sun = { direction: Vec; panes: readonly Shape[]; strength: number };

const surfaces: Surface[] = ['floor', 'wall'];
const shade = '#47280f';
const straightDown: Vec = [0, -1, 0];

// Faint shadows from several directions add up to one that is dark close to a piece and fades away.
const fromTheSky = spread(30, 300, 4).map((angle): Vec => [
  Math.cos(radians(angle)) * 0.2 + 0.08,
  -1,
  Math.sin(radians(angle)) * 0.2,
]);
const fromTheWindow: Vec[] = [
  [0.5, -0.8, -0.9],
  [0.62, -0.72, -0.9],
  [0.7, -0.85, -0.8],
];

/** Sun and shadow on the floor and back wall, as an image to lay over them. */
export async function daylight(stage: Stage, solids: readonly Shape[], sun: Sun): Promise<string> {
  const diffuse = await blurred(stage.size, diffuseShadows(stage, solids), 0.075, 1.25);
  const layers = sunPatches(stage, solids, sun) + diffuse + footShadows(stage, solids);
  return blurred(stage.size, layers, 0.25, 1);
}

function diffuseShadows(stage: Stage, allSolids: readonly Shape[]): string {
  // Leaves and knobs are most of the parts, and vanish in the blur.
  const solids = allSolids.filter((solid) => {
    const { min, max } = boundsOf(solid);
    return distance(min, max) > 6;
  });
  return [
    ...fromTheSky.map((direction) => cast(stage, solids, direction, 'floor', shade, 0.1)),
    ...fromTheWindow.flatMap((direction) =>
      surfaces.map((surface) => cast(stage, solids, direction, surface, shade, 0.06)),
    ),
  ].join('');
}

/** The window's panes thrown across the floor and wall, less whatever stands in the way. */
function sunPatches(stage: Stage, solids: readonly Shape[], sun: Sun): string {
  const thrown = (shapes: readonly Shape[], color: string): string =>
    surfaces.map((surface) => cast(stage, shapes, sun.direction, surface, color, 1)).join('');
  const everything = closedPath(rectangle(0, 0, stage.size.width, stage.size.height));
  return masked(
    thrown(sun.panes, 'white') + thrown(solids, 'black'),
    fill(everything, palette.sunlight, sun.strength),
  );
}

function footShadows({ view }: Stage, solids: readonly Shape[]): string {
  const path = solids
    .map((solid) => solid.filter(([, y]) => y < 1.3))
    .filter((foot) => foot.length > 2)
    .map((foot) => outlineOn(view, foot, straightDown, 'floor'))
    .join('');
  const inch = view.pixelsPerInch([0, 0, 0]);
  return fill(path, shade, 0.5) + stroke(path, shade, Math.min(inch, 14), 0.3);
}

function cast(
  { view, size }: Stage,
  shapes: readonly Shape[],
  direction: Vec,
  surface: Surface,
  color: string,
  opacity: number,
): string {
  const [, floorLine] = view.project([0, 0, 0]);
  const region = rectangle(0, floorLine, size.width, surface === 'floor' ? size.height : 0);
  const path = shapes.map((shape) => outlineOn(view, shape, direction, surface)).join('');
  return clipped(closedPath(region), fill(path, color, opacity));
}

function outlineOn(view: View, shape: Shape, direction: Vec, surface: Surface): string {
  const axis = surface === 'floor' ? 1 : 2;
  const landed = shape.map((point) => add(point, direction, point[axis] / -direction[axis]));
  return closedPath(hull(landed.map(view.project)));
}

/** Blurs a small rendering and scales it back up: far cheaper than an SVG filter. */
async function blurred(size: Size, content: string, zoom: number, sigma: number): Promise<string> {
  const png = await sharp(svgDocument(size, content, zoom))
    .blur({ sigma, minAmplitude: 0.03 })
    .png({ compressionLevel: 1 })
    .toBuffer();
  // Scaling up fades the outermost pixel, so half of it hangs over the edge.
  const bleed = 0.5 / zoom;
  return `<image x="${-bleed}" y="${-bleed}" width="${size.width + bleed * 2}" height="${size.height + bleed * 2}" preserveAspectRatio="none" href="data:image/png;base64,${png.toString('base64')}"/>`;
}
