/** Two slips of the mouse that no screen should act on. */

const PRESSABLE = 'button, a, [role=menuitem], [role=option]';

export function guardPointer(): void {
  // A browser steps a number field that has the focus. Without it, the page scrolls instead.
  addEventListener(
    'wheel',
    ({ target }) => target instanceof HTMLInputElement && target.type === 'number' && target.blur(),
    { capture: true, passive: true },
  );

  // The second half of a double click would land on whatever the first brought up: a dialog, or the
  // next row's button. Controls that are meant to be pressed in a run sit in `data-repeatable`.
  let wasPress = false;
  function dropRepeat(event: MouseEvent) {
    if (event.detail === 1 && event.target instanceof Element) {
      wasPress = !!event.target.closest(PRESSABLE) && !event.target.closest('[data-repeatable]');
    } else if (event.detail > 1 && wasPress) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('mousedown', dropRepeat, true);
  addEventListener('click', dropRepeat, true);
}
