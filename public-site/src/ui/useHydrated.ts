import { startTransition, useEffect, useState } from 'react';

/** False in the server's HTML, and true once the page's script is running. */
export function useHydrated(): boolean {
  const [isHydrated, setHydrated] = useState(false);
  useEffect(() => startTransition(() => setHydrated(true)), []);
  return isHydrated;
}
