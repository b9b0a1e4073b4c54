import { useEffect, useEffectEvent } from 'react';
import { useStore } from 'react-admin';

/** Whether this browser has single-key shortcuts on. Speech input can press them by accident. */
export const useHasKeys = () => useStore('review.hasKeys', true);

/** Not the panel's drop-downs, where J would choose Jo and so reassign the record. */
const TYPED_IN = 'input, select:not([data-panel] *), textarea, [contenteditable], [role=combobox]';

const isTyping = (focus: EventTarget | null): boolean =>
  focus instanceof Element && focus.closest(TYPED_IN) !== null;

/** Whether a dialog or menu is open. The side panel is not one, as it leaves the screen in use. */
export const hasOverlay = (): boolean =>
  document.querySelector('[role=dialog]:not([data-panel]), [role=alertdialog], [role=menu]') !==
  null;

export const isEngaged = (focus: EventTarget | null): boolean => isTyping(focus) || hasOverlay();

/** Single-key shortcuts, which do nothing while the keyboard has another use. */
export function useKeys(actions: Partial<Record<string, (event: KeyboardEvent) => unknown>>) {
  const [areOn] = useHasKeys();
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, repeat, target, defaultPrevented } = event;
    if (!areOn || ctrlKey || metaKey || altKey || repeat || defaultPrevented) return;
    if (shiftKey && key !== '?') return;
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
