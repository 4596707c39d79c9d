import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import sharp from 'sharp';
import { peakMiBDuring } from '../support/process-usage.ts';
import { figure, type Row } from '../support/report.ts';
import type { ShopClient } from '../support/shop-client.ts';

/** Uploads a drawn 12-megapixel JPEG and then the given files, one at a time. */
export async function measureUploads(
  pid: number,
  seller: ShopClient,
  paths: string[],
): Promise<Row[]> {
  const files = new Map([['Drawn JPEG', await grainyPhoto()]]);
  for (const path of paths) files.set(basename(path), await readFile(path));

  const rows = [];
  for (const [title, file] of files) {
    const { width, height } = await sharp(file).metadata();
    const began = performance.now();
    const peak = await peakMiBDuring(pid, async () => {
      const stored = await seller.upload({ kind: 'room', title }, file);
      assert.equal(stored.width * stored.height, width * height);
    });
    rows.push({
      Photo: title,
      Size: `${figure((width * height) / 1e6)} MP, ${figure(file.length / 1e6)} MB`,
      Time: `${figure((performance.now() - began) / 1000)} s`,
      'Peak memory': `${Math.round(peak)} MiB`,
    });
  }
  return rows;
}

/** Grain makes it as large as a camera's file. On its side, it has to be turned as well. */
function grainyPhoto(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  return sharp({ create: { width: 4032, height: 3024, channels: 3, background: 'grey', noise } })
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 90 })
    .toBuffer();
}
