import { useSyncExternalStore } from 'react';

const subscribe = () => () => undefined;

/** False in the server's HTML, and true once the page's script is running. */
export const useHydrated = () =>
  useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
