import { expect, type Page } from '@playwright/test';

/** Goes to a tab as a seller does, unfolding the menu on a phone, and waits for it to load. */
export async function openTab(page: Page, label: string): Promise<void> {
  const menu = page.getByRole('navigation', { name: 'Dashboard' });
  await menu.waitFor();
  const toggle = menu.getByRole('button', { name: 'All tabs' });
  if (await toggle.isVisible()) await toggle.click();
  await menu.getByRole('link', { name: new RegExp(`^${label}( \\d+ waiting)?$`) }).click();

  await expect(page.getByRole('heading', { level: 2, name: label, exact: true })).toBeVisible();
  await expect(page.getByText(/^Loading/)).toHaveCount(0);
}

export async function choose(page: Page, field: string | RegExp, option: string): Promise<void> {
  const choice = page.getByRole('option', { name: option });
  // A field that is still saving its last choice does not open.
  await expect(async () => {
    if (!(await choice.isVisible())) await page.getByRole('combobox', { name: field }).click();
    await expect(choice).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 15_000 });
  await choice.click();
}
