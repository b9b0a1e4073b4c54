import type { PublicJobDto, SiteContentDto } from '@firstday/backend/api';
import { PREVIEW_PATH } from '@firstday/backend/shortlists';
import type { ComponentType } from 'react';
import { ApplicationRoute } from './application/ApplicationRoute';
import { BriefRoute } from './brief/routes';
import { CallRoute } from './calls/CallRoute';
import { InterviewRoute } from './interview/routes';
import { JobPage } from './jobs/JobPage';
import { JobsPage } from './jobs/JobsPage';
import { summaryOf } from './jobs/summary';
import { BookingPage } from './marketing/BookingPage';
import { CaseStudiesPage } from './marketing/CaseStudiesPage';
import { FreeGuidePage } from './marketing/FreeGuidePage';
import { LandingPage } from './marketing/landing/LandingPage';
import { NotFoundPage } from './marketing/NotFoundPage';
import { PrivacyPage } from './marketing/PrivacyPage';
import { RecruiterFeePage } from './marketing/RecruiterFeePage';
import { UnsubscribePage } from './marketing/UnsubscribePage';
import { PayRoute } from './pay/PayRoute';
import { DemoRoute, PortalRoute, PreviewRoute } from './portal/routes';
import { ProposalRoute } from './proposal/ProposalRoute';
import { VerifyPage } from './proposal/VerifyPage';
import { RefereesRoute, ReferenceRoute } from './references/routes';
import { TestimonialRoute } from './testimonial/TestimonialRoute';

export interface Route {
  /** The canonical path, which stands for every address with the same HTML. */
  path: string;
  Page: ComponentType<{ job?: PublicJobDto }>;
  title: string;
  description: string;
  /** The owner's words, which take the place of those above. */
  ownWords?: (content: SiteContentDto) => { title?: string; description?: string };
  status?: number;
  isPrivate?: boolean;
  job?: PublicJobDto;
}

const PAGES: Route[] = [
  {
    path: '/',
    Page: LandingPage,
    title: 'Home',
    description: 'Flat-fee hiring.',
    ownWords: ({ landing }) => ({ title: landing.pageTitle, description: landing.pageDescription }),
  },
  {
    path: '/booking',
    Page: BookingPage,
    title: 'Book your free hiring call',
    description:
      'Tell us who you need in under 60 seconds. We call you within 4 business hours, with no obligation.',
  },
  {
    path: '/free-guide',
    Page: FreeGuidePage,
    title: 'Free hiring guide',
    ownWords: ({ landing }) => ({ title: `Free guide to hiring ${landing.staffKind}` }),
    description:
      'A step-by-step method for Australian business owners, with a phone screen, interview questions and a scorecard to print.',
  },
  {
    path: '/recruiter-fee-guide',
    Page: RecruiterFeePage,
    title: 'Never Pay a Recruiter Fee Again',
    description:
      'Work out what a 15–20% recruiter commission costs you, and get a free guide to hiring without it.',
  },
  {
    path: '/case-studies',
    Page: CaseStudiesPage,
    title: 'Case studies',
    description:
      'How a flat-fee search works in practice: the challenge, the solution and the results.',
  },
  {
    path: '/jobs',
    Page: JobsPage,
    title: 'Open roles',
    description: 'Open roles with Australian businesses. Apply from your phone in a minute.',
  },
  {
    path: '/privacy',
    Page: PrivacyPage,
    title: 'Privacy',
    description: 'What we collect, why, who sees it, and how to have it corrected or removed.',
  },
];

export const indexedPaths = PAGES.map(({ path }) => path);

/** Only these may load the ad tag too: any other address could be a proposal's, mistyped or not. */
export const isIndexed = (route: Route) => PAGES.includes(route) || route.job !== undefined;

const PROPOSAL: Route = {
  path: '/proposal/token',
  Page: ProposalRoute,
  title: 'Your hiring proposal',
  description: 'Read and sign your hiring proposal.',
  isPrivate: true,
};

const UNSUBSCRIBE: Route = {
  path: '/unsubscribe/token',
  Page: UnsubscribePage,
  title: 'Unsubscribe',
  description: 'Stop our marketing emails.',
  isPrivate: true,
};

const CALL: Route = {
  path: '/call/token',
  Page: CallRoute,
  title: 'Your call',
  description: 'Book, move or cancel your call.',
  isPrivate: true,
};

const APPLICATION: Route = {
  path: '/application/token',
  Page: ApplicationRoute,
  title: 'Your application',
  description: 'See where your application stands.',
  isPrivate: true,
};

const BRIEF: Route = {
  path: '/brief/token',
  Page: BriefRoute,
  title: 'Your brief',
  description: 'Confirm the role, and mark when you can interview.',
  isPrivate: true,
};

const INTERVIEW: Route = {
  path: '/interview/token',
  Page: InterviewRoute,
  title: 'Your interview',
  description: 'Book, move or cancel an interview, and see what comes after it.',
  isPrivate: true,
};

const PREVIEW: Route = {
  path: PREVIEW_PATH,
  Page: PreviewRoute,
  title: 'Preview of the portal',
  description: 'A candidate, as the client will see them.',
  isPrivate: true,
};

const REFEREES: Route = {
  path: '/referees/token',
  Page: RefereesRoute,
  title: 'Name your referees',
  description: 'Tell us who can give you a reference.',
  isPrivate: true,
};

const REFERENCE: Route = {
  path: '/reference/token',
  Page: ReferenceRoute,
  title: 'Give a reference',
  description: 'Five short questions about someone you have worked with.',
  isPrivate: true,
};

const TESTIMONIAL: Route = {
  path: '/testimonial/token',
  Page: TestimonialRoute,
  title: 'A few words about us',
  description: 'Write, change or withdraw your testimonial.',
  isPrivate: true,
};

const PAY: Route = {
  path: '/pay/token',
  Page: PayRoute,
  title: 'Your invoice',
  description: 'See the balance of your invoice, and pay it.',
  isPrivate: true,
};

const VERIFY: Route = {
  path: '/verify',
  Page: VerifyPage,
  title: 'Check a signed agreement',
  description: 'Find out whether a PDF is, unchanged, one that we sealed.',
  isPrivate: true,
};

const PORTAL: Route = {
  path: '/portal',
  Page: PortalRoute,
  title: 'Client portal',
  description: 'Review your candidates and book interviews.',
  isPrivate: true,
};

const DEMO: Route = {
  path: '/dashboard',
  Page: DemoRoute,
  title: 'Demo client dashboard',
  description: 'The client portal, on sample data.',
  isPrivate: true,
};

const jobRoute = (path: string, job?: PublicJobDto): Route => ({
  path,
  Page: JobPage,
  ...(job
    ? {
        job,
        title: `${job.title}, ${job.location}`,
        description: summaryOf(job, 155),
      }
    : { status: 404, title: 'This role has closed', description: 'See the roles that are open.' }),
});

const NOT_FOUND: Route = {
  path: '/404',
  Page: NotFoundPage,
  title: '404 Page Not Found',
  description: 'There is no page at this address.',
  status: 404,
};

export function routeFor(pathname: string, jobs: PublicJobDto[] = []): Route {
  const path = pathname.replace(/(.)\/$/, '$1');
  if (/^\/proposal\/[^/]+$/.test(path)) return PROPOSAL;
  if (/^\/call\/[^/]+$/.test(path)) return CALL;
  if (/^\/application\/[^/]+$/.test(path)) return APPLICATION;
  if (/^\/brief\/[^/]+$/.test(path)) return BRIEF;
  if (/^\/interview\/[^/]+$/.test(path)) return INTERVIEW;
  if (/^\/referees\/[^/]+$/.test(path)) return REFEREES;
  if (/^\/reference\/[^/]+$/.test(path)) return REFERENCE;
  if (/^\/testimonial\/[^/]+$/.test(path)) return TESTIMONIAL;
  if (/^\/pay\/[^/]+$/.test(path)) return PAY;
  if (/^\/unsubscribe\/[^/]+$/.test(path)) return UNSUBSCRIBE;
  if (/^\/jobs\/[^/]+$/.test(path))
    return jobRoute(
      path,
      jobs.find(({ slug }) => path === `/jobs/${slug}`),
    );
  return [...PAGES, VERIFY, PORTAL, PREVIEW, DEMO].find((page) => page.path === path) ?? NOT_FOUND;
}
