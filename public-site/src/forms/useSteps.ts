import { useEffect, useRef, useState } from 'react';
import { useHydrated } from '../ui/useHydrated';
import { recall, remember } from './tab-storage';

/** `isOnward` says that the entry before this one is the step before. */
const entry = () => (history.state ?? {}) as { step?: number; isOnward?: boolean };

/** The current step. It is kept across a reload, the browser's Back undoes it, and focus follows. */
export function useSteps(name: string) {
  const key = `${name}.step`;
  const formRef = useRef<HTMLFormElement>(null);
  const [chosen, setChosen] = useState<number>();
  const saved = useHydrated() ? Number(recall(key)) : 0;
  const step = chosen ?? saved;

  useEffect(() => {
    const follow = () => setChosen((current) => entry().step ?? current);
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  useEffect(() => {
    if (chosen === undefined) return;
    remember(key, chosen);
    const shown = formRef.current?.querySelector('fieldset:not([hidden])');
    const field =
      shown?.querySelector('[aria-invalid=true]') ?? shown?.querySelector('input, select');
    if (field instanceof HTMLElement) field.focus();
  }, [chosen, key]);

  function goTo(next: number) {
    if (entry().step !== step) history.replaceState({ step }, '');
    if (next > step) history.pushState({ step: next, isOnward: true }, '');
    else if (next === step - 1 && entry().isOnward) history.back();
    else history.replaceState({ step: next }, '');
    setChosen(next);
  }

  return { formRef, step, goTo, forget: () => remember(key, null) };
}
