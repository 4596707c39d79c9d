/**
 * Remembers the choices made and the last button pressed before the app can answer them.
 * Gives the function that repeats them once it can.
 */
export function holdEarlyActions(): () => void {
  const choices: { find: Finder<HTMLSelectElement>; value: string }[] = [];
  let findPressed: Finder<HTMLButtonElement> | undefined;

  function holdChoice(event: Event) {
    if (!(event.target instanceof HTMLSelectElement)) return;
    event.stopPropagation();
    choices.push({ find: finderOf(event.target), value: event.target.value });
  }
  function holdPress(event: Event) {
    const button = buttonOf(event);
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    findPressed = finderOf(button);
  }

  const holding = new AbortController();
  addEventListener('change', holdChoice, { capture: true, signal: holding.signal });
  addEventListener('pointerdown', followPress, { capture: true, signal: holding.signal });
  addEventListener('click', holdPress, { capture: true, signal: holding.signal });

  return () => {
    holding.abort();
    const pressed = findPressed?.();
    for (const { find, value } of choices) {
      const select = find();
      if (!select) continue;
      select.value = value;
      select.dispatchEvent(new Event('change', { bubbles: true }));
    }
    pressed?.click();
  };
}

/** A button that is drawn anew while the mouse is down on it gets no click. Under a finger it does. */
function followPress(event: PointerEvent): void {
  const button = buttonOf(event);
  if (!button || event.pointerType !== 'mouse') return;
  const find = finderOf(button);
  addEventListener('pointerup', () => button.isConnected || find()?.click(), { once: true });
}

function buttonOf({ target }: Event): HTMLButtonElement | null {
  return target instanceof Element ? target.closest('button') : null;
}

type Finder<Control> = () => Control | undefined;

/** A page that was translated early is drawn anew, with a new control in each one's place. */
function finderOf<Control extends HTMLElement>(control: Control): Finder<Control> {
  const itsKind = () =>
    [...document.querySelectorAll<Control>(control.localName)].filter(
      ({ className }) => className === control.className,
    );
  const place = itsKind().indexOf(control);
  return () => (control.isConnected ? control : itsKind()[place]);
}
