import { type ComponentType, Suspense } from 'react';
import { Spinner } from './Spinner';
import { useHydrated } from './useHydrated';

/** For a page whose content is private: the server sends one shell for everyone. */
export function InBrowser({ Page, label }: { Page: ComponentType; label?: string }) {
  const spinner = <Spinner label={label} />;
  return useHydrated() ? (
    <Suspense fallback={spinner}>
      <Page />
    </Suspense>
  ) : (
    spinner
  );
}
