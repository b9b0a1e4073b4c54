/** Two slips of the mouse that no page should act on. */
export function guardPointer(): void {
  // Over a number field that has the focus, the wheel would step the number.
  function leaveNumberField({ target }: WheelEvent) {
    if (target instanceof HTMLInputElement && target.type === 'number') target.blur();
  }
  addEventListener('wheel', leaveNumberField, { capture: true, passive: true });

  // A double click on a button is one press, or it would answer the question that it brings up.
  // A button that is meant to be pressed in a run has `data-repeatable`.
  let wasOnButton = false;
  function ignoreSecondClick(event: MouseEvent) {
    if (event.detail === 1)
      wasOnButton = (event.target as Element).closest('button:not([data-repeatable])') !== null;
    if (event.detail < 2 || !wasOnButton) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ['mousedown', 'click'] as const) {
    addEventListener(type, ignoreSecondClick, true);
  }
}
