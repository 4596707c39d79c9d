import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from 'vitest';

export const test = base.extend<{ folder: string }>({
  async folder({}, use) {
    const folder = await mkdtemp(join(tmpdir(), 'roomful-packaging-'));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

/** Runs a shell command as a person would: without what Vitest and `npm run` add to the environment. */
export function shell(command: string, cwd: string): string {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|VITEST|npm_(package|lifecycle|config_local_prefix))/.test(name),
  );
  const PATH = process.env.PATH!.split(':').filter((entry) => !entry.includes('node_modules'));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: PATH.join(':'),
    npm_config_prefer_offline: 'true',
  };
  return execFileSync('sh', ['-c', command], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** The home page arrives rendered, and every script, style and picture that it names loads. */
export async function expectWholeHomePage(url: string): Promise<string> {
  const page = await (await fetch(url)).text();
  const files = [...page.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css|webp|woff2))"/g)].map(
    (match) => match[1]!,
  );
  expect(page).toContain('<main');
  expect(files.some((file) => file.endsWith('.js'))).toBe(true);
  for (const file of files) {
    expect({ file, status: (await fetch(url + file)).status }).toEqual({ file, status: 200 });
  }
  return page;
}
