import type { ComponentType } from 'react';
import { BookingPage } from './marketing/BookingPage';
import { LandingPage } from './marketing/landing/LandingPage';
import { NotFoundPage } from './marketing/NotFoundPage';
import { ProposalRoute } from './proposal/ProposalRoute';

export interface Route {
  /** The canonical path, which stands for every address with the same HTML. */
  path: string;
  Page: ComponentType;
  title: string;
  description: string;
  status?: number;
  isPrivate?: boolean;
}

const PAGES: Route[] = [
  {
    path: '/',
    Page: LandingPage,
    title: 'Flat-fee hiring for sales, solar and admin roles',
    description:
      'Pre-screened candidates booked into your calendar for one flat fee, paid only when your hire starts. No recruiter commission.',
  },
  {
    path: '/booking',
    Page: BookingPage,
    title: 'Book your free hiring call',
    description:
      'Tell us who you need in under 60 seconds. We call you within 4 business hours, with no obligation.',
  },
];

const PROPOSAL: Route = {
  path: '/proposal/token',
  Page: ProposalRoute,
  title: 'Your hiring proposal',
  description: 'Read and sign your hiring proposal.',
  isPrivate: true,
};

const NOT_FOUND: Route = {
  path: '/404',
  Page: NotFoundPage,
  title: '404 Page Not Found',
  description: 'There is no page at this address.',
  status: 404,
};

export function routeFor(pathname: string): Route {
  const path = pathname.replace(/(.)\/$/, '$1');
  if (/^\/proposal\/[^/]+$/.test(path)) return PROPOSAL;
  return PAGES.find((page) => page.path === path) ?? NOT_FOUND;
}
