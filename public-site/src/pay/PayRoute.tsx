import { lazy } from 'react';
import { InBrowser } from '../ui/InBrowser';

// Loaded on demand, so that marketing pages do not carry it.
const PayPage = lazy(() => import('./PayPage'));

export const PayRoute = () => <InBrowser Page={PayPage} />;
