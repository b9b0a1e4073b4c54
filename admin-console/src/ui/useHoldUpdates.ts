import { useEffect } from 'react';

let holds = 0;

export const areUpdatesHeld = (): boolean => holds > 0;

/** Keeps colleagues' changes off the screen for now. They arrive once nothing holds them. */
export function useHoldUpdates(isHeld: boolean): void {
  useEffect(() => {
    if (!isHeld) return;
    holds++;
    return () => {
      holds--;
    };
  }, [isHeld]);
}
