import { boundsOf, rectangle, subtract, type Vec } from '../drawing/geometry.ts';
import { moved } from '../drawing/part.ts';
import { drawScene } from '../drawing/scene.ts';
import { closedPath, fade } from '../drawing/svg.ts';
import { camera, type View } from '../drawing/view.ts';
import type { Piece } from '../pieces/piece.ts';

const size = { width: 1200, height: 900 };

/** The piece alone against a plaster sweep, turned a little and filling the frame. */
export function drawInStudio({ build, shown = 'standing' }: Piece): Promise<Buffer> {
  const parts = build();
  const turn = { standing: -24, hung: 0, laid: -14 }[shown];
  const turned = moved(parts, { turn }).flatMap(({ points }) => points);
  const { min, max } = boundsOf(turned);
  const span = Math.max(...subtract(max, min));
  const at: Vec = shown === 'hung' ? [0, span * 2, 0] : [0, 0, span * 0.22 - min[2]];
  const eye: Vec = {
    standing: [0, max[1] * 0.75 + span * 0.42, at[2] + span * 3] as const,
    hung: [span * 0.5, at[1], span * 3] as const,
    laid: [0, span * 2.2, at[2] + span * 2.6] as const,
  }[shown];
  const view = framing(
    eye,
    moved(parts, { at, turn }).flatMap(({ points }) => points),
  );
  return drawScene({
    size,
    view,
    backdrop: sweep(view),
    sun: { direction: [1, -0.5, -0.6], panes: sunbeams(span, at[1]), strength: 0.42 },
    placements: [{ build: () => parts, at, turn }],
  });
}

function framing(eye: Vec, points: Vec[]): View {
  const trial = camera(eye, 1, [0, 0]);
  const { min, max } = boundsOf(points.map((point) => [...trial.project(point), 0]));
  const zoom = Math.min(
    (size.width * 0.78) / (max[0] - min[0]),
    (size.height * 0.76) / (max[1] - min[1]),
  );
  return camera(eye, zoom, [
    (size.width - (min[0] + max[0]) * zoom) / 2,
    (size.height - (min[1] + max[1]) * zoom) / 2,
  ]);
}

function sweep(view: View): string {
  const [, floorLine] = view.project([0, 0, 0]);
  return fade(
    closedPath(rectangle(0, 0, size.width, size.height)),
    [0, floorLine - 600],
    [0, floorLine + 400],
    [
      [0, '#eadfcd'],
      [0.54, '#e5d8c3'],
      [0.597, '#dfd0b9'],
      [0.612, '#e9decb'],
      [1, '#f1e9da'],
    ],
  );
}

/** Two tall panes out of the picture to the left, scaled with the piece. */
function sunbeams(span: number, height: number): Vec[][] {
  return [0.45, 0.76].map((near) =>
    rectangle(near, 0.2, near + 0.28, 1.75).map(([z, y]) => [
      -1.4 * span,
      height + y * span,
      z * span,
    ]),
  );
}
