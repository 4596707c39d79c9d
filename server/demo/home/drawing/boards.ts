import { palette, tone } from '../palette.ts';
import { chance } from './chance.ts';
import {
  add,
  arc,
  between,
  boundsOf,
  cross,
  distance,
  dot,
  hull,
  level,
  middleOf,
  pairs,
  rectangle,
  spread,
  subtract,
  unit,
  type Point,
  type Vec,
} from './geometry.ts';
import type { Part } from './part.ts';
import { clipped, closedPath, fade, fill, stroke } from './svg.ts';
import { polygon, polyline, type View } from './view.ts';

type Span = readonly [number, number];

const woods: readonly string[] = [palette.oak, palette.teak, palette.walnut];

/** A block between two values on each axis. Anything in a wood colour shows its grain. */
export function box(
  [left, right]: Span,
  [bottom, top]: Span,
  [back, front]: Span,
  color: string,
): Part {
  return prism(level(rectangle(left, back, right, front), bottom), [0, top - bottom, 0], color);
}

export function ovalSlab(radii: Point, [bottom, top]: Span, color: string): Part {
  return prism(level(arc([0, 0], radii).slice(1), bottom), [0, top - bottom, 0], color);
}

/** A convex outline given thickness. */
export function prism(outline: readonly Vec[], thickness: Vec, color: string): Part {
  const opposite = outline.map((point) => add(point, thickness));
  const points = [...outline, ...opposite];
  const center = middleOf(points);
  const sides = pairs([...outline, ...outline.slice(0, 1)]).map(([a, b]) => [
    a,
    b,
    add(b, thickness),
    add(a, thickness),
  ]);
  const isCurved = outline.length > 8;
  return {
    points,
    shadesNeighbors: true,
    paint: (view) =>
      fill(closedPath(hull(points.map(view.project))), tone(color, -0.2)) +
      [...sides, outline, opposite]
        .map((face) => {
          const normal = outwardNormal(face, center);
          if (dot(normal, subtract(view.eye, middleOf(face))) <= 0) return '';
          const lit = tone(
            color,
            (dot(normal, view.toLight) - 0.47) * (normal[1] > 0.9 ? 0.6 : 0.32),
          );
          if (isCurved && face.length === 4) return facet(polygon(view, face), lit);
          return flatFace(view, face, lit, woods.includes(color));
        })
        .join(''),
  };
}

function outwardNormal(face: readonly Vec[], center: Vec): Vec {
  const middle = middleOf(face);
  const [a = middle, b = middle] = face;
  const normal = unit(cross(subtract(a, middle), subtract(b, middle)));
  return dot(normal, subtract(middle, center)) > 0 ? normal : subtract([0, 0, 0], normal);
}

// The stroke closes the hairline that antialiasing leaves between neighbouring facets.
function facet(path: string, color: string): string {
  return fill(path, color) + stroke(path, color, 0.8);
}

function flatFace(view: View, face: readonly Vec[], color: string, isWood: boolean): string {
  const path = polygon(view, face);
  const { min, max } = boundsOf(face);
  return (
    fade(path, view.project([min[0], max[1], min[2]]), view.project([max[0], min[1], max[2]]), [
      [0, tone(color, 0.06)],
      [1, tone(color, -0.08)],
    ]) +
    (isWood ? clipped(path, grain(view, face, color)) : '') +
    stroke(path, tone(color, 0.35), 1, 0.4)
  );
}

function grain(view: View, face: readonly Vec[], color: string): string {
  const { min, max } = boundsOf(face);
  const size = subtract(max, min);
  const directions: [Vec, Vec, Vec] = [
    [size[0], 0, 0],
    [0, size[1], 0],
    [0, 0, size[2]],
  ];
  const [along = size, across = size] = directions.toSorted((a, b) => dot(b, b) - dot(a, a));
  const width = distance(across, [0, 0, 0]);
  const random = chance(dot(min, [3, 5, 7]) + width);
  const [phase, waves] = [random.between(0, 6), random.between(3, 7)];
  const inch = view.pixelsPerInch(between(min, max, 0.5));
  const lines = spread(0, 1, Math.min(20, Math.ceil(width * 1.5) + 1)).map((offset) => {
    const drift = offset + random.between(-0.2, 0.2) / width;
    const line = spread(random.between(-0.4, 0.2), random.between(0.8, 1.4), 10).map((share) => {
      const wave = (Math.sin(share * waves + phase + offset * 4) * 0.45) / Math.max(width, 3);
      return add(add(min, along, share), across, drift + wave);
    });
    const streak = tone(color, random.pick([-0.5, -0.35, 0.25]));
    return stroke(polyline(view, line), streak, inch * random.between(0.04, 0.2), 0.2);
  });
  return lines.join('');
}
