import { lazy, Suspense } from 'react';
import { useHydrated } from '../ui/useHydrated';
import { Spinner } from './Spinner';

// Loaded on demand, so that marketing pages do not carry it.
const ProposalPage = lazy(() => import('./ProposalPage'));

/** The server sends one shell for every link. Only the API knows which links are real. */
export function ProposalRoute() {
  if (!useHydrated()) return <Spinner />;
  return (
    <Suspense fallback={<Spinner />}>
      <ProposalPage token={location.pathname.split('/')[2] ?? ''} />
    </Suspense>
  );
}
