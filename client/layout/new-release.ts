// A tab left open across a deploy asks for scripts that no longer exist. Reloading fetches the
// new ones. This module's own address names the release, so each release reloads at most once.

const KEY = 'roomful:reloaded-from';

export function isMissingScript(error: unknown): boolean {
  // Chrome and Firefox use the first wording, Safari the second.
  return (
    error instanceof Error &&
    /dynamically imported module|module script failed/i.test(error.message)
  );
}

export function mayReload(): boolean {
  try {
    return navigator.onLine && sessionStorage.getItem(KEY) !== import.meta.url;
  } catch {
    // Without storage a second reload cannot be told from the first.
    return false;
  }
}

export function reloadOnce(): void {
  sessionStorage.setItem(KEY, import.meta.url);
  location.reload();
}
