import { lazy } from 'react';
import { InBrowser } from '../ui/InBrowser';

// Loaded on demand, so that marketing pages do not carry it.
const ApplicationPage = lazy(() => import('./ApplicationPage'));

export const ApplicationRoute = () => <InBrowser Page={ApplicationPage} />;
