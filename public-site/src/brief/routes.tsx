import { lazy } from 'react';
import { InBrowser } from '../ui/InBrowser';

// Loaded on demand, so that marketing pages do not carry it.
const BriefPage = lazy(() => import('./BriefPage'));

export const BriefRoute = () => <InBrowser Page={BriefPage} />;
