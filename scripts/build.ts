import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { splitStylesheet } from './split-stylesheet.ts';

const ASSETS = 'dist/client/assets';

await rm('dist', { recursive: true, force: true });
await Promise.all([buildClient(), buildServer()]);
console.log('Built dist/');

/** dist/client is served as it is; dist/render is what the server makes pages from. */
async function buildClient(): Promise<void> {
  await vite.build({ logLevel: 'warn', build: { outDir: resolve('dist/client') } });
  await vite.build({
    logLevel: 'warn',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { ssr: 'client/entry-server.tsx', outDir: resolve('dist/render'), minify: true },
  });
  await rename('dist/client/index.html', 'dist/render/index.html');

  const assets = (await readdir(ASSETS)).map((name) => join(ASSETS, name));
  const stylesheet = assets.find((path) => path.endsWith('.css'));
  if (!stylesheet) throw new Error(`The build wrote no stylesheet to ${ASSETS}.`);
  const rules = splitStylesheet(await readFile(stylesheet, 'utf8'));
  await writeFile('dist/render/style-rules.json', JSON.stringify(rules));

  await Promise.all(assets.filter((path) => /\.(js|css)$/.test(path)).map(precompress));
}

async function buildServer(): Promise<void> {
  await esbuild.build({
    entryPoints: { cli: 'server/cli.ts' },
    outdir: 'dist',
    bundle: true,
    // Without it, `serve` would load the packages of the demo and of the embedded database.
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
  });
}

async function precompress(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes));
}
