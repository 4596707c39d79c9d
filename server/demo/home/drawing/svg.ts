import type { Point } from './geometry.ts';

export type Size = { width: number; height: number };
export type Stop = readonly [offset: number, color: string, opacity?: number];

let lastId = 0;

export function svgDocument({ width, height }: Size, content: string, zoom = 1): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * zoom}" height="${height * zoom}" viewBox="0 0 ${width} ${height}" stroke-linejoin="bevel">${content}</svg>`,
  );
}

export function openPath(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`).join(' ')}`;
}

export function closedPath(points: readonly Point[]): string {
  return `${openPath(points)}Z`;
}

export function fill(path: string, paint: string, opacity = 1): string {
  return `<path d="${path}" fill="${paint}" fill-opacity="${opacity}"/>`;
}

export function stroke(path: string, color: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;
}

export function fade(path: string, from: Point, to: Point, stops: readonly Stop[]): string {
  const id = nextId();
  return `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x1="${from[0]}" y1="${from[1]}" x2="${to[0]}" y2="${to[1]}">${stopTags(stops)}</linearGradient>${fill(path, `url(#${id})`)}`;
}

/** An oval of colour that thins to nothing at its rim. */
export function glow([x, y]: Point, [across, up]: Point, color: string, opacity: number): string {
  const id = nextId();
  const stops = stopTags([
    [0, color, opacity],
    [0.4, color, opacity * 0.55],
    [0.75, color, opacity * 0.13],
    [1, color, 0],
  ]);
  return `<radialGradient id="${id}">${stops}</radialGradient><ellipse cx="${x}" cy="${y}" rx="${across}" ry="${up}" fill="url(#${id})"/>`;
}

export function clipped(path: string, content: string): string {
  const id = nextId();
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${content}</g>`;
}

export function masked(mask: string, content: string): string {
  const id = nextId();
  return `<mask id="${id}">${mask}</mask><g mask="url(#${id})">${content}</g>`;
}

function stopTags(stops: readonly Stop[]): string {
  return stops
    .map(([at, color, opacity = 1]) => {
      return `<stop offset="${at}" stop-color="${color}" stop-opacity="${opacity}"/>`;
    })
    .join('');
}

function nextId(): string {
  lastId += 1;
  return `d${lastId}`;
}
