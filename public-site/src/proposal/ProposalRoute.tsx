import { lazy } from 'react';
import { InBrowser } from '../ui/InBrowser';

// Loaded on demand, so that marketing pages do not carry it.
const ProposalPage = lazy(() => import('./ProposalPage'));

export const ProposalRoute = () => (
  <InBrowser Page={ProposalPage} label="Loading your proposal..." />
);
