import type { Metadata } from 'sharp';
import { Refusal } from '#server/platform/refusal.ts';
import { MAX_PHOTO_BYTES } from '#shared/photo.ts';
import { loadSharp } from './load-sharp.ts';

const MAX_PIXELS = 100_000_000;

// Matched against a file's first bytes in hex, so that no other parser (SVG's) sees an upload.
const signatures = {
  jpeg: /^ffd8ff/,
  png: /^89504e47/,
  gif: /^47494638/,
  webp: /^52494646.{8}57454250/,
  tiff: /^(49492a00|4d4d002a)/,
  heif: /^.{8}66747970/,
};

/** Reads a picture's header only, and refuses what we would not want to decode. */
export async function inspectPhoto(file: Buffer): Promise<Metadata> {
  if (file.length > MAX_PHOTO_BYTES) {
    throw new Refusal('BAD_REQUEST', 'File size must be less than 10MB');
  }

  const header = await readHeader(file);
  if (!header) throw new Refusal('BAD_REQUEST', 'Please select an image file');

  if (header.width * header.height > MAX_PIXELS) {
    throw new Refusal(
      'BAD_REQUEST',
      `This picture is ${header.width} × ${header.height} pixels. The limit is 100 megapixels.`,
    );
  }
  return header;
}

async function readHeader(file: Buffer): Promise<Metadata | null> {
  const start = file.toString('hex', 0, 12);
  if (!Object.values(signatures).some((signature) => signature.test(start))) return null;

  const sharp = await loadSharp();
  return sharp(file, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(() => null);
}
