/** Two slips of the mouse that no screen should act on. */

const PRESSABLE = 'button, a, [role=menuitem], [role=option]';
/** Toggles, and other controls that are meant to be pressed in a run. */
const REPEATABLE = '[aria-pressed], [data-repeatable]';

export function guardPointer(): void {
  // A browser steps a number field that has the focus. Without it, the page scrolls instead.
  addEventListener(
    'wheel',
    ({ target }) => target instanceof HTMLInputElement && target.type === 'number' && target.blur(),
    { capture: true, passive: true },
  );

  // The second half of a double click would land on whatever the first brought up: a dialog, or the
  // next row's button.
  let wasPress = false;
  function dropRepeat(event: MouseEvent) {
    if (event.detail === 1 && event.target instanceof Element) {
      wasPress = !!event.target.closest(PRESSABLE) && !event.target.closest(REPEATABLE);
    } else if (event.detail > 1 && wasPress) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('mousedown', dropRepeat, true);
  addEventListener('click', dropRepeat, true);
}
