/**
 * Remembers the choices made and the last button pressed before the app can answer them.
 * Gives the function that repeats them once it can.
 */
export function holdEarlyActions(): () => void {
  const choices = new Map<HTMLSelectElement, string>();
  let pressed: HTMLButtonElement | null = null;

  function holdChoice(event: Event) {
    if (!(event.target instanceof HTMLSelectElement)) return;
    event.stopPropagation();
    choices.set(event.target, event.target.value);
  }
  function holdPress(event: Event) {
    const button = event.target instanceof Element && event.target.closest('button');
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    pressed = button;
  }

  const holding = new AbortController();
  addEventListener('change', holdChoice, { capture: true, signal: holding.signal });
  addEventListener('click', holdPress, { capture: true, signal: holding.signal });

  return () => {
    holding.abort();
    for (const [select, value] of choices) {
      select.value = value;
      select.dispatchEvent(new Event('change', { bubbles: true }));
    }
    pressed?.click();
  };
}
