import { lightness, mix, palette, tone } from '../palette.ts';
import {
  add,
  boundsOf,
  cross,
  dot,
  pairs,
  radians,
  scale,
  spread,
  subtract,
  unit,
  type Point,
  type Vec,
} from './geometry.ts';
import { moved, type Part } from './part.ts';
import { clipped, closedPath, fade, fill, openPath, stroke } from './svg.ts';
import { polyline, type Pose, type View } from './view.ts';
import { weave } from './weave.ts';

/** The point of a soft solid at which its surface faces in the given direction. */
type Surface = (normal: Vec) => Vec;

type Cover = { color: string; piped?: boolean; stripe?: string };

const compass = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z): Vec => [x, y, z])))
  .filter((direction) => dot(direction, direction) > 0)
  .flatMap((direction): Vec[] => [direction, [direction[0] / 8, direction[1], direction[2] / 8]]);

/** A padded block around its own centre. Lower firmness is rounder. */
export function cushion(size: Vec, pose: Pose, cover: Cover, firmness = 9): Part[] {
  const radius = Math.min(...size) * 0.16;
  const core = superellipsoid(
    add(scale(size, 0.5), [radius, radius, radius], -1),
    firmness,
    firmness,
  );
  return moved([softSolid((normal) => add(core(normal), unit(normal), radius), cover)], pose);
}

/** A scatter pillow: plump in the middle, with its sides drawn in between the corners. */
export function pillow([width, height]: Point, pose: Pose, cover: Cover): Part[] {
  const body = superellipsoid([width / 2, height / 2, height / 4.6], 8, 1.9);
  const pinched: Surface = (normal) => {
    const [x, y, z] = body(normal);
    return [x * (0.92 + 0.7 * (y / height) ** 2), y * (0.88 + 0.9 * (x / width) ** 2), z];
  };
  return moved([softSolid(pinched, cover)], pose);
}

/** A round pad lying flat, such as a pouf or a seat. */
export function roundPad(diameter: number, height: number, at: Vec, cover: Cover): Part[] {
  const body = superellipsoid([diameter / 2, diameter / 2, height / 2], 2, 3.6);
  return moved([softSolid(body, cover)], { at, lean: 90 });
}

function superellipsoid(radii: Vec, outlinePower: number, sectionPower: number): Surface {
  return (normal) => {
    const [x, y, rim] = support(normal[0] * radii[0], normal[1] * radii[1], outlinePower);
    const [reach, z] = support(rim, normal[2] * radii[2], sectionPower);
    return [x * reach * radii[0], y * reach * radii[1], z * radii[2]];
  };
}

// The point of |x|^power + |y|^power = 1 farthest along (a, b), and how far along that is.
function support(a: number, b: number, power: number): Vec {
  const dual = power / (power - 1);
  const length = (Math.abs(a) ** dual + Math.abs(b) ** dual) ** (1 / dual) || 1e-9;
  const coordinate = (value: number): number =>
    Math.sign(value) * (Math.abs(value) / length) ** (dual - 1);
  return [coordinate(a), coordinate(b), length];
}

// Shaded as nested contours of equal light, from the silhouette in to the highlight.
function softSolid(surface: Surface, { color, piped, stripe }: Cover): Part {
  const points = compass.map(surface);
  return {
    points,
    shadesNeighbors: true,
    paint(view) {
      const outline = contour(view, surface, unit(view.eye), 90);
      const silhouette = closedPath(outline);
      const bands = spread(102, 14, 15).map((angle) => {
        const light = Math.cos(radians(angle)) - 0.56;
        const band = contour(view, surface, view.toLight, angle);
        return fill(closedPath(band), shaded(color, light));
      });
      const heights = outline.map(([, y]) => y);
      const inch = view.pixelsPerInch([0, 0, 0]);
      return [
        fill(silhouette, shaded(color, -0.86)),
        ...bands,
        stripe ? clipped(silhouette, stroke(ticking(view, points), stripe, inch * 0.45, 0.6)) : '',
        fill(silhouette, weave),
        piped ? piping(view, surface, color, inch) : '',
        fade(
          silhouette,
          [0, Math.min(...heights)],
          [0, Math.max(...heights)],
          [
            [0.35, palette.shadow, 0],
            [1, palette.shadow, 0.14],
          ],
        ),
        // Many bands share the edge, which stacks their antialiasing into steps.
        stroke(silhouette, shaded(color, -0.7), 1.2),
      ].join('');
    },
  };
}

// Pale cloth shades towards tan, because plain darkening would turn it grey.
function shaded(color: string, light: number): string {
  if (light > 0) return tone(color, light * 0.5);
  const warmed = mix(color, palette.teak, -light * 0.3 * lightness(color) ** 3);
  return tone(warmed, light * (0.62 - lightness(color) * 0.42));
}

/** Upright stripes that bow over the front of a pillow. */
function ticking(view: View, points: Vec[]): string {
  const [halfWidth, halfHeight, halfDepth] = boundsOf(points).max;
  const stripes = spread(-0.7, 0.7, 7).map((across) =>
    spread(-1, 1, 13).map((up): Vec => [
      across * halfWidth,
      up * halfHeight,
      halfDepth * (1 - up ** 4) * (1 - across ** 2),
    ]),
  );
  return stripes.map((stripe) => polyline(view, stripe)).join('');
}

function piping(view: View, surface: Surface, color: string, inch: number): string {
  const seam = openPath(contour(view, surface, [0, 1, 0], 52));
  return (
    stroke(seam, tone(color, -0.4), inch * 0.3, 0.35) +
    stroke(seam, tone(color, 0.2), inch * 0.12, 0.8)
  );
}

/** The line along which the surface faces `degrees` away from `axis`, held to the visible side. */
function contour(view: View, surface: Surface, axis: Vec, degrees: number): Point[] {
  const toEye = unit(view.eye);
  const first = unit(cross(axis, [0.31, 0.17, -0.93]));
  const second = cross(axis, first);
  const [height, radius] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  const pointAt = (angle: number): Point => {
    const around = add(scale(first, Math.cos(angle)), second, Math.sin(angle));
    const normal = add(scale(axis, height), around, radius);
    return view.project(surface(subtract(normal, scale(toEye, Math.min(0, dot(normal, toEye))))));
  };
  // Nearly flat faces sweep past within a degree or two, so long steps are halved.
  const trace = (from: number, start: Point, to: number, end: Point): Point[] => {
    if (Math.hypot(end[0] - start[0], end[1] - start[1]) < 24 || to - from < 0.004) return [end];
    const half = (from + to) / 2;
    const middle = pointAt(half);
    return [...trace(from, start, half, middle), ...trace(half, middle, to, end)];
  };
  const steps = spread(0, Math.PI * 2, 19).map((angle) => [angle, pointAt(angle)] as const);
  return [pointAt(0), ...pairs(steps).flatMap(([from, to]) => trace(...from, ...to))];
}
