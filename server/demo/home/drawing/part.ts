import type { Vec } from './geometry.ts';
import { posedView, posing, type Pose, type View } from './view.ts';

/** One roughly convex solid: a leg, a drawer, a cushion, a leaf. */
export type Part = {
  /** Points on its surface, from which its size, outline and shadow are worked out. */
  points: readonly Vec[];
  paint: (view: View) => string;
  /** Whether it is bulky enough to darken the parts that it rests against. */
  shadesNeighbors?: boolean;
  /** Its outline takes in empty air, so a neighbour's shade would spill beyond it. */
  isConcave?: boolean;
};

export function moved(parts: readonly Part[], pose: Pose): Part[] {
  const place = posing(pose);
  return parts.map((part) => ({
    ...part,
    points: part.points.map(place),
    paint: (view) => part.paint(posedView(view, pose)),
  }));
}

/** Adds surface detail, painted straight after the part itself. */
export function detailed(part: Part, detail: (view: View) => string): Part {
  return { ...part, paint: (view) => part.paint(view) + detail(view) };
}

/** Builds something for the left (-1) and again for the right (1). */
export function bothSides(build: (side: number) => Part | Part[]): Part[] {
  return [-1, 1].flatMap(build);
}
