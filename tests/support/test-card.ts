import sharp, { type Sharp } from 'sharp';

const swatches = {
  red: [200, 60, 50],
  green: [60, 160, 80],
  blue: [50, 80, 190],
  yellow: [230, 200, 70],
  white: [255, 255, 255],
} as const;

/** What `cornersOf` reads from an upright test card. */
export const uprightCorners = ['red', 'green', 'blue', 'yellow'];

/** A picture with a colour in each quarter, so that any turn, mirror or crop shows. */
export function testCard(width: number, height: number): Sharp {
  const { red, green, blue, yellow } = swatches;
  const pixels = Buffer.from([...red, ...green, ...blue, ...yellow]);
  return sharp(pixels, { raw: { width: 2, height: 2, channels: 3 } }).resize(width, height, {
    fit: 'fill',
    kernel: 'nearest',
  });
}

/** Names the colours near the corners, in reading order, ignoring any profile or rotation tag. */
export async function cornersOf(picture: Buffer, tolerance = 6): Promise<string[]> {
  const { data, info } = await sharp(picture, { ignoreIcc: true })
    .raw()
    .toBuffer({ resolveWithObject: true });

  return [0.15, 0.85].flatMap((down) =>
    [0.15, 0.85].map((across) => {
      const pixel = Math.floor(down * info.height) * info.width + Math.floor(across * info.width);
      const seen = [...data.subarray(pixel * info.channels).subarray(0, 3)];
      const match = Object.entries(swatches).find(([, swatch]) =>
        swatch.every((value, channel) => Math.abs(value - seen[channel]!) <= tolerance),
      );
      return match?.[0] ?? `rgb(${seen.join(', ')})`;
    }),
  );
}
