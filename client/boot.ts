// The only script a page starts with. A page that arrives rendered is useful at once, so its
// main photo gets the connection to itself before other photos, the app and its stylesheet.

import { isMissingScript, mayReload, reloadOnce } from './layout/new-release.ts';

const LONGEST_WAIT_MS = 2500;

const root = document.getElementById('root');
if (root) void boot(root);

async function boot(container: HTMLElement): Promise<void> {
  const releaseClicks = holdClicks();
  if (container.hasChildNodes()) await Promise.race([mainPhotoPainted(), visitorActs(), timeout()]);
  document.documentElement.toggleAttribute('data-painted', true);

  try {
    const [{ start }] = await Promise.all([import('./entry-browser.tsx'), loadStylesheet()]);
    await start(container);
    releaseClicks();
  } catch (error) {
    if (!isMissingScript(error) || !mayReload()) throw error;
    reloadOnce();
  }
}

/** Remembers a button pressed before the app can answer it, and presses it again afterwards. */
function holdClicks(): () => void {
  let pressed: HTMLButtonElement | null = null;
  const hold = (event: MouseEvent) => {
    const button = event.target instanceof Element && event.target.closest('button');
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    pressed = button;
  };

  document.addEventListener('click', hold, true);
  return () => {
    document.removeEventListener('click', hold, true);
    pressed?.click();
  };
}

async function mainPhotoPainted(): Promise<void> {
  const photos = document.querySelectorAll<HTMLImageElement>('img[fetchpriority="high"]');
  await Promise.allSettled([...photos].map((photo) => photo.decode()));
  await firstPaint();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

function firstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true });
  });
}

function visitorActs(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, resolve, { once: true });
  });
}

function timeout(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
}

function loadStylesheet(): Promise<unknown> | undefined {
  const link = document.querySelector<HTMLLinkElement>('link[data-stylesheet]');
  if (!link) return undefined;
  return new Promise((resolve) => {
    link.addEventListener('load', resolve);
    link.addEventListener('error', resolve);
    link.rel = 'stylesheet';
    link.href = link.dataset.stylesheet ?? '';
  });
}
