import { lazy } from 'react';
import { InBrowser } from '../ui/InBrowser';

// Loaded on demand, so that marketing pages do not carry them.
const PortalPage = lazy(() => import('./PortalPage'));
const PreviewPage = lazy(() => import('./PreviewPage'));
const DemoPage = lazy(() => import('./demo/DemoPage'));

export const PreviewRoute = () => <InBrowser Page={PreviewPage} />;

export const PortalRoute = () => <InBrowser Page={PortalPage} />;

export const DemoRoute = () => <InBrowser Page={DemoPage} />;
