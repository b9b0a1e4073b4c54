import { useIsFetching } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Movable } from './rules';

const controlsOnPage = () => [...document.querySelectorAll<HTMLElement>('[data-stage-of]')];

/** The ids of the others on the page: those after these people, then those before. */
export function nearestTo(people: Movable[]): number[] {
  const ids = controlsOnPage().map(({ dataset }) => Number(dataset.stageOf));
  const moving = new Set(people.map(({ id }) => id));
  const at = ids.findIndex((id) => moving.has(id));
  return [...ids.slice(at + 1), ...ids.slice(0, at + 1).reverse()].filter((id) => !moving.has(id));
}

/** A move can take away the control that made it. The keyboard then carries on from the nearest. */
export function KeepFocus({ nearest }: { nearest: number[] }) {
  const isSettled = useIsFetching({ predicate: ({ queryKey }) => queryKey[0] !== 'changes' }) === 0;
  useEffect(() => {
    if (!isSettled || document.activeElement !== document.body) return;
    const controls = new Map(controlsOnPage().map((one) => [Number(one.dataset.stageOf), one]));
    const control = nearest.map((id) => controls.get(id)).find(Boolean);
    control?.querySelector('button')?.focus({ preventScroll: true });
  }, [isSettled, nearest]);
  return null;
}
