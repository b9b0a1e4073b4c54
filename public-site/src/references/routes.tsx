import { lazy } from 'react';
import { InBrowser } from '../ui/InBrowser';

// Loaded on demand, so that marketing pages do not carry them.
const RefereesPage = lazy(() => import('./RefereesPage'));
const ReferencePage = lazy(() => import('./ReferencePage'));

export const RefereesRoute = () => <InBrowser Page={RefereesPage} />;
export const ReferenceRoute = () => <InBrowser Page={ReferencePage} />;
