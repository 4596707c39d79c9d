import { runInWorker } from '#server/platform/run-in-worker.ts';
import { loadSharp } from './load-sharp.ts';

interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** sharp cannot decode HEIC. The JPEG comes back upright, with the original's colour profile. */
export async function heicToJpeg(file: Buffer, profile: Buffer | undefined): Promise<Buffer> {
  const { width, height, data } = await runInWorker<Pixels>({
    library: 'heic-decode',
    script: 'library({ buffer: file }).then((pixels) => reply(pixels, [pixels.data.buffer]))',
    file,
  });
  const sharp = await loadSharp();
  const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
    .flatten({ background: 'white' })
    .jpeg({ quality: 98, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer();
  return profile ? withProfile(jpeg, profile) : jpeg;
}

/**
 * iPhones shoot in Display P3, and sharp cannot label raw pixels with a profile without also
 * converting them. So the profile goes into the JPEG directly, as one APP2 segment.
 */
function withProfile(jpeg: Buffer, profile: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from('ICC_PROFILE\0\x01\x01', 'latin1'), profile]);
  const length = body.length + 2;
  if (length > 0xffff) return jpeg;

  const marker = Buffer.from([0xff, 0xe2, length >> 8, length & 0xff]);
  return Buffer.concat([jpeg.subarray(0, 2), marker, body, jpeg.subarray(2)]);
}
