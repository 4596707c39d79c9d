import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

// The tests drive the built app: run `npm run build` first.
export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 15_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: chromiumOnPath(),
      args: ['--disable-background-networking', '--disable-component-update'],
    },
  },
});

/** Without one, Playwright uses the browser that it downloaded. */
function chromiumOnPath(): string | undefined {
  try {
    return execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  } catch {
    return undefined;
  }
}
