import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';

await rm('dist', { recursive: true, force: true });
await Promise.all([buildBrowser(), buildServer()]);
console.log('Built dist/');

async function buildBrowser(): Promise<void> {
  await vite.build({ logLevel: 'warn', build: { outDir: resolve('dist/client') } });
  await precompress('dist/client/assets');
}

async function buildServer(): Promise<void> {
  await esbuild.build({
    entryPoints: { cli: 'server/cli.ts' },
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
  });
}

async function precompress(folder: string): Promise<void> {
  const names = (await readdir(folder)).filter((name) => /\.(js|css)$/.test(name));
  await Promise.all(
    names.map(async (name) => {
      const path = join(folder, name);
      const bytes = await readFile(path);
      await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
      await writeFile(`${path}.gz`, await promisify(gzip)(bytes));
    }),
  );
}
