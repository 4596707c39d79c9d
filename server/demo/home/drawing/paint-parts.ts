import { palette } from '../palette.ts';
import { between, boundsOf, hull, type Bounds, type Point } from './geometry.ts';
import type { Part } from './part.ts';
import { clipped, closedPath, stroke } from './svg.ts';
import type { View } from './view.ts';

type Seen = { part: Part; bounds: Bounds; outline: Point[]; onScreen: Bounds };

const axes = [0, 1, 2] as const;
type Axis = (typeof axes)[number];

/** Paints the parts of one piece from back to front, whichever way the piece is turned. */
export function paintParts(parts: readonly Part[], view: View): string {
  const ordered = backToFront(
    parts.map((part) => see(part, view)),
    view,
  );
  return ordered
    .map((seen, index) => creaseShadow(seen, ordered.slice(0, index), view) + seen.part.paint(view))
    .join('');
}

function see(part: Part, view: View): Seen {
  const outline = hull(part.points.map(view.project));
  const onScreen = boundsOf(outline.map(([x, y]) => [x, y, 0]));
  return { part, bounds: boundsOf(part.points), outline, onScreen };
}

function backToFront(all: Seen[], view: View): Seen[] {
  const ordered: Seen[] = [];
  const visited = new Set<Seen>();
  const visit = (seen: Seen): void => {
    if (visited.has(seen)) return;
    visited.add(seen);
    for (const other of all) if (!visited.has(other) && isBehind(other, seen, view)) visit(other);
    ordered.push(seen);
  };
  all.forEach(visit);
  return ordered;
}

// Where a plane divides two parts, the one on the eye's side is in front. Parts that
// interlock are divided where they overlap least.
function isBehind(a: Seen, b: Seen, { eye }: View): boolean {
  if (gap(a.onScreen, b.onScreen, 0) > 0 || gap(a.onScreen, b.onScreen, 1) > 0) return false;
  const widest = Math.max(...axes.map((axis) => gap(a.bounds, b.bounds, axis)));
  return axes
    .filter((axis) => gap(a.bounds, b.bounds, axis) >= Math.min(widest, -0.01))
    .every((axis) => {
      const aIsLower =
        a.bounds.min[axis] + a.bounds.max[axis] < b.bounds.min[axis] + b.bounds.max[axis];
      return aIsLower ? eye[axis] > b.bounds.min[axis] : eye[axis] < b.bounds.max[axis];
    });
}

function gap(a: Bounds, b: Bounds, axis: Axis): number {
  return Math.max(a.min[axis] - b.max[axis], b.min[axis] - a.max[axis]);
}

// Widening translucent strokes stand in for a blur, which would cost far more to rasterise.
function creaseShadow({ part, bounds, outline }: Seen, behind: Seen[], view: View): string {
  if (!part.shadesNeighbors) return '';
  const neighbors = behind.filter(
    (other) => !other.part.isConcave && axes.every((axis) => gap(bounds, other.bounds, axis) < 1),
  );
  if (neighbors.length === 0) return '';
  const inch = view.pixelsPerInch(between(bounds.min, bounds.max, 0.5));
  const edge = closedPath(outline.map(([x, y]) => [x + inch * 0.3, y + inch * 0.3]));
  return clipped(
    neighbors.map((other) => closedPath(other.outline)).join(''),
    [0.4, 1.1, 2].map((width) => stroke(edge, palette.shadow, width * inch, 0.06)).join(''),
  );
}
