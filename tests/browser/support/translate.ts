import type { Page } from '@playwright/test';

/**
 * Has every page of this tab translated, as it loads and whenever it changes. A browser's own
 * translator works out of the page's sight. A translation site's script runs beside the page's.
 */
export async function translate(page: Page, by: 'browser' | 'script'): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.addScriptToEvaluateOnNewDocument', {
    source: `(${keepTranslated.toString()})()`,
    ...(by === 'browser' && { worldName: 'translator' }),
  });
}

/** Swaps each run of text nodes for `<font>` elements. The words stay, so that a test can read them. */
function keepTranslated(): void {
  function translateWithin(element: Element): void {
    if (element.matches('font, script, style, textarea, select, svg')) return;
    let run: Text[] = [];
    for (const node of [...element.childNodes, null]) {
      if (node instanceof Text) run.push(node);
      else if (!(node instanceof Comment)) {
        swap(element, run);
        run = [];
        if (node instanceof Element) translateWithin(node);
      }
    }
  }

  function swap(parent: Element, run: Text[]): void {
    const words = run.map((text) => text.data).join('');
    if (!words.trim()) return;
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).append(words);
    parent.insertBefore(font, run[0]!);
    for (const text of run) parent.removeChild(text);
  }

  addEventListener('DOMContentLoaded', () => {
    const pass = () => translateWithin(document.body);
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => requestAnimationFrame(pass)).observe(document.body, changes);
    pass();
  });
}
