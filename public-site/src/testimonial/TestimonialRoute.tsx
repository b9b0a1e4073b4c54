import { lazy } from 'react';
import { InBrowser } from '../ui/InBrowser';

// Loaded on demand, so that marketing pages do not carry it.
const TestimonialPage = lazy(() => import('./TestimonialPage'));

export const TestimonialRoute = () => <InBrowser Page={TestimonialPage} />;
