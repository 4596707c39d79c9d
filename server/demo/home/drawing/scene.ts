import sharp from 'sharp';
import { palette } from '../palette.ts';
import { rectangle } from './geometry.ts';
import { shadows, softened, sunPatches, type Sun } from './light.ts';
import { paintParts } from './paint-parts.ts';
import { moved, type Part } from './part.ts';
import { closedPath, fade, svgDocument, type Size } from './svg.ts';
import { posedView, type Pose, type View } from './view.ts';

export type Placement = Pose & { build: () => Part[] };

export type Scene = {
  size: Size;
  view: View;
  backdrop: string;
  sun: Sun;
  /** From back to front. */
  placements: readonly Placement[];
};

export async function drawScene({ size, view, backdrop, sun, placements }: Scene): Promise<Buffer> {
  const built = placements.map((placement) => {
    const parts = placement.build();
    const solids = moved(parts, placement).map(({ points }) => points);
    const isRug = solids.every((points) => points.every(([, y]) => y < 1));
    return { solids, isRug, svg: paintParts(parts, posedView(view, placement)) };
  });
  const rugs = built.filter(({ isRug }) => isRug);
  const standing = built.filter(({ isRug }) => !isRug);
  const solids = standing.flatMap((each) => each.solids);
  const light = falloff(size) + shadows(view, size, solids) + sunPatches(view, size, solids, sun);
  const layers = [
    backdrop,
    ...rugs.map(({ svg }) => svg),
    await softened(size, light),
    ...standing.map(({ svg }) => svg),
  ];
  return sharp(svgDocument(size, layers.join('')))
    .removeAlpha()
    .jpeg({ quality: 92, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer();
}

/** Daylight comes from the left and fades across the picture. */
function falloff({ width, height }: Size): string {
  return fade(
    closedPath(rectangle(0, 0, width, height)),
    [0, height * 0.5],
    [width, height * 0.35],
    [
      [0, palette.shadow, 0],
      [0.4, palette.shadow, 0.01],
      [1, palette.shadow, 0.12],
    ],
  );
}
