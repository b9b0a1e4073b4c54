import { useEffect, useRef, useState } from 'react';
import { useHydrated } from '../ui/useHydrated';
import { recall, remember } from './tab-storage';

/** The current step, kept across a reload. Focus follows it when the visitor moves it. */
export function useSteps(name: string) {
  const key = `${name}.step`;
  const formRef = useRef<HTMLFormElement>(null);
  const [chosen, setChosen] = useState<number>();
  const saved = useHydrated() ? Number(recall(key)) : 0;

  useEffect(() => {
    if (chosen === undefined) return;
    const step = formRef.current?.querySelector('fieldset:not([hidden])');
    const field =
      step?.querySelector('[aria-invalid=true]') ?? step?.querySelector('input, select');
    if (field instanceof HTMLElement) field.focus();
  }, [chosen]);

  return {
    formRef,
    step: chosen ?? saved,
    goTo: (step: number) => {
      remember(key, step);
      setChosen(step);
    },
    forget: () => remember(key, null),
  };
}
