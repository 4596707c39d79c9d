import sharp from 'sharp';
import { daylight, type Sun } from './light.ts';
import { paintParts } from './paint-parts.ts';
import { moved, type Part } from './part.ts';
import { svgDocument, type Size } from './svg.ts';
import { posedView, type Pose, type View } from './view.ts';
import { weavePattern } from './weave.ts';

export type Placement = Pose & { build: () => Part[] };

type Scene = {
  size: Size;
  /** Pixels for each unit of `size`. */
  zoom?: number;
  view: View;
  backdrop: string;
  /** Drawn over the backdrop, and takes no shadow. */
  windows?: string;
  sun: Sun;
  /** From back to front. */
  placements: readonly Placement[];
};

export async function drawScene(scene: Scene): Promise<Buffer> {
  const { size, zoom, view, backdrop, windows = '', sun, placements } = scene;
  const built = placements.map((placement) => {
    const parts = placement.build();
    const solids = moved(parts, placement).map(({ points }) => points);
    const isRug = solids.every((points) => points.every(([, y]) => y < 1));
    return { solids, isRug, svg: paintParts(parts, posedView(view, placement)) };
  });
  const rugs = built.filter(({ isRug }) => isRug);
  const standing = built.filter(({ isRug }) => !isRug);
  const solids = standing.flatMap((each) => each.solids);
  const layers = [
    weavePattern,
    backdrop,
    ...rugs.map(({ svg }) => svg),
    await daylight(scene, solids, sun),
    windows,
    ...standing.map(({ svg }) => svg),
  ];
  return sharp(svgDocument(size, layers.join(''), zoom))
    .removeAlpha()
    .jpeg({ quality: 92, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer();
}
