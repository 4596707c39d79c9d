import type { Page } from '@playwright/test';

/** Waits for a toast with these words, and puts it away so that it covers nothing. */
export async function expectToast(page: Page, words: string): Promise<void> {
  const toast = page.getByRole('alert').filter({ hasText: words });
  await toast.getByRole('button', { name: 'Dismiss' }).click();
  await toast.waitFor({ state: 'detached' });
}
