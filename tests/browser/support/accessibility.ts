import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The page as it stands has no axe violation, and does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // Legacy mode stays in this page. The other opens a second one, only to look into foreign frames.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe.withTags(WCAG_22_AA).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found, `accessibility of ${page.url()}`).toEqual([]);

  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `width of ${page.url()}`).toBeLessThanOrEqual(page.viewportSize()!.width);
}
