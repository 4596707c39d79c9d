import type { Page } from '@playwright/test';

/** The shop gets the request and does the work, but the browser never hears back. */
export async function loseNextAnswer(page: Page, procedure: string): Promise<void> {
  await page.route(
    ({ pathname }) => pathname.endsWith(procedure),
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
}
