import { Refusal } from '#server/platform/refusal.ts';
import { loadSharp } from './load-sharp.ts';
import { withUpload } from './prepare-photo.ts';

const WORKING_SIZE = 1600;
/** Enough for a sharp screen and for print, and little for every page to load. */
const STORED = { width: 640, height: 192 };
const PLATE = '#24483a';
/** The least that a colour must differ from white, of 255, to show on a pale page. */
const VISIBLE = 48;

interface PreparedLogo {
  png: Buffer;
  width: number;
  height: number;
}

/** Turns an upload into a small PNG without empty margins, which shows on a pale page. */
export function prepareLogo(file: Buffer): Promise<PreparedLogo> {
  return withUpload(file, async (upload) => {
    const sharp = await loadSharp();
    const whole = await upload
      .resize(WORKING_SIZE, WORKING_SIZE, { fit: 'inside', withoutEnlargement: true })
      .png({ compressionLevel: 0 })
      .toBuffer();
    const mark = await withoutMargins(whole);
    const { data, info } = await sharp((await showsOnWhite(mark)) ? mark : await onPlate(mark))
      .resize({ ...STORED, fit: 'inside', withoutEnlargement: true })
      .png({ palette: true })
      .toBuffer({ resolveWithObject: true });
    return { png: data, width: info.width, height: info.height };
  });
}

/** A clear or white margin is cut. A coloured one is part of the design. */
async function withoutMargins(picture: Buffer): Promise<Buffer> {
  const sharp = await loadSharp();
  const { width, height } = await sharp(picture).metadata();
  if (Math.min(width, height) < 3) throw blank();
  const { isOpaque } = await sharp(picture).stats();
  return sharp(picture)
    .trim({ background: isOpaque ? 'white' : '#0000', lineArt: true })
    .toBuffer();
}

async function showsOnWhite(mark: Buffer): Promise<boolean> {
  const sharp = await loadSharp();
  const flat = await sharp(mark).flatten({ background: 'white' }).toBuffer();
  const { channels } = await sharp(flat).stats();
  return channels.some(({ min }) => min < 255 - VISIBLE);
}

/** A white logo was made for a dark ground, so it gets one. */
async function onPlate(mark: Buffer): Promise<Buffer> {
  const sharp = await loadSharp();
  const { width, height } = await sharp(mark).metadata();
  const flat = await sharp(mark).flatten({ background: PLATE }).toBuffer();
  const { channels } = await sharp(flat).stats();
  if (channels.every(({ min, max }) => max - min < VISIBLE)) throw blank();

  const edge = Math.ceil(Math.min(width, height) / 4);
  return sharp(flat)
    .extend({ top: edge, right: edge, bottom: edge, left: edge, background: PLATE })
    .toBuffer();
}

function blank(): Refusal {
  return new Refusal('BAD_REQUEST', 'This picture is blank, or too faint to see as a logo.');
}
