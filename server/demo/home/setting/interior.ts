import type { Vec } from '../drawing/geometry.ts';
import { drawScene, type Placement } from '../drawing/scene.ts';
import type { Size } from '../drawing/svg.ts';
import { camera, posedView, posing, type View } from '../drawing/view.ts';
import { backWall, leftWall, leftWallPose, type Wall } from './walls.ts';
import { drawWindow, panesOf, type Window } from './windows.ts';

export type Interior = {
  /** How many inches of the back wall the picture spans. */
  span: number;
  /** How far down the picture eye level falls, from 0 to 1. */
  horizon: number;
  wall: Wall;
  floor: (view: View) => string;
  /** Where the left wall meets the back wall. Its windows are what let the sun in. */
  cornerX: number;
  curtains?: string;
  backWindows?: Window[];
  sunStrength: number;
  /** The way the sun's rays travel, if not the usual afternoon slant. */
  sunDirection?: Vec;
  /** From back to front. */
  placements: Placement[];
};

const eye: Vec = [12, 58, 270];
const afternoon: Vec = [1, -0.36, -0.52];

export function drawInterior(interior: Interior, size: Size): Promise<Buffer> {
  const { wall, floor, cornerX, curtains, backWindows = [], sunStrength, placements } = interior;
  const view = viewOf(interior, size);
  const leftPose = leftWallPose(cornerX);
  const sideWindow = { left: -62, right: -16, sill: 24, top: 92, curtains };
  const gardenDoor = { left: -150, right: -92, sill: 4, top: 84 };
  const panes = [sideWindow, gardenDoor].flatMap(panesOf).map((pane) => pane.map(posing(leftPose)));
  const backdrop = [
    floor(view),
    backWall(view, wall),
    leftWall(view, wall, cornerX),
    drawWindow(posedView(view, leftPose), sideWindow),
  ].join('');
  const windows = backWindows.map((window) => drawWindow(view, window)).join('');
  const sun = { direction: interior.sunDirection ?? afternoon, panes, strength: sunStrength };
  return drawScene({ size, view, backdrop, windows, sun, placements });
}

export function viewOf({ span, horizon }: Interior, { width, height }: Size): View {
  const pixelsPerInch = width / span;
  return camera(eye, pixelsPerInch * eye[2], [
    width / 2 + eye[0] * pixelsPerInch,
    height * horizon,
  ]);
}
