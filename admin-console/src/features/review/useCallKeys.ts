import { useEffect, useEffectEvent } from 'react';
import { isEngaged } from '../../ui/useKeys';
import { NO_ANSWER_KEY } from '../phone-screens/CallBar';
import type { Call } from './useCall';

/** The keys into and out of an open phone screen. `shortcuts` is missing if they are turned off. */
export function useCallKeys(
  call: Call,
  shortcuts: string[] | undefined,
  advance: (event: KeyboardEvent) => void,
): void {
  function startsTyping({ key, shiftKey, ctrlKey, metaKey, altKey, target }: KeyboardEvent) {
    if (!shortcuts || ctrlKey || metaKey || altKey || isEngaged(target)) return false;
    const isShortcut = !shiftKey && [...shortcuts, NO_ANSWER_KEY].includes(key.toLowerCase());
    return /^[\p{L}\p{N}]$/u.test(key) && !isShortcut;
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, repeat, isComposing, target } = event;
    if (repeat || isComposing || isEngaged(null)) return;
    if (key === 'Enter' && (ctrlKey || metaKey) && call.isTyping) advance(event);
    else if (key === 'Escape' && call.isTyping) {
      if (target instanceof HTMLElement) target.blur();
      call.pause();
    }
    // Otherwise the rest of a sentence that was begun outside a field would act as shortcuts.
    else if (startsTyping(event)) call.start?.();
  });

  useEffect(() => {
    if (!call.isOpen) return;
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [call.isOpen]);
}
