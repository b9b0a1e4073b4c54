import { useEffect, useEffectEvent } from 'react';

/** Whether something is being typed, or a dialog or menu is open. */
export const isEngaged = (focus: EventTarget | null): boolean =>
  (focus instanceof Element &&
    focus.closest('input, select, textarea, [contenteditable]') !== null) ||
  document.querySelector('[role=dialog], [role=menu]') !== null;

/** Single-key shortcuts, which do nothing while the keyboard has another use. */
export function useKeys(actions: Partial<Record<string, (event: KeyboardEvent) => unknown>>) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, repeat, target, defaultPrevented } = event;
    if (ctrlKey || metaKey || altKey || shiftKey || repeat || defaultPrevented) return;
    if (isEngaged(target)) return;
    // Caps Lock makes no difference.
    const action = actions[key] ?? actions[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action(event);
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
