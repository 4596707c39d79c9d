import { create } from 'qrcode';
import type { ReactNode } from 'react';

const QUIET_ZONE = 4;

/** Drawn as one path, so it prints sharp at any size. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = create(text, { errorCorrectionLevel: 'M' }).modules;
  const squares = Array.from(data, (isDark, index) =>
    isDark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
  );
  const side = size + 2 * QUIET_ZONE;

  return (
    <svg viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`} shapeRendering="crispEdges">
      <title>{label}</title>
      <path d={squares.join('')} />
    </svg>
  );
}
