import { useEffect, useState } from 'react';

/** The text, once typing pauses. */
export function useDebounced(latest: string): string {
  const [settled, setSettled] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(latest), 250);
    return () => clearTimeout(timer);
  }, [latest]);
  return settled;
}
