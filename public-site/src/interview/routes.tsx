import { lazy } from 'react';
import { InBrowser } from '../ui/InBrowser';

// Loaded on demand, so that marketing pages do not carry it.
const InterviewPage = lazy(() => import('./InterviewPage'));

export const InterviewRoute = () => <InBrowser Page={InterviewPage} />;
