import { type ReactNode, useDeferredValue, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';

/** Draws its children straight after the rest of a new screen, so that the rest need not wait for them. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  const wentBack = useNavigationType() === NavigationType.Pop;
  // Back would lose its place on a page that began short.
  const [isAtOnce] = useState(() => wentBack && scrollY > 0);
  return useDeferredValue(true, isAtOnce) && children;
}
