import { lazy } from 'react';
import { InBrowser } from '../ui/InBrowser';

// Loaded on demand, so that marketing pages do not carry it.
const CallPage = lazy(() => import('./CallPage'));

export const CallRoute = () => <InBrowser Page={CallPage} />;
