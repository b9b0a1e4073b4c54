import { useEffect, useEffectEvent } from 'react';

/** Single-key shortcuts, which do nothing while something is being typed or a dialog is open. */
export function useKeys(actions: Partial<Record<string, () => unknown>>) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
    const isTyping = target instanceof Element && target.closest('input, select, textarea');
    if (ctrlKey || metaKey || altKey || repeat || isTyping || !actions[key]) return;
    if (document.querySelector('[role=dialog]')) return;
    event.preventDefault();
    actions[key]();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
