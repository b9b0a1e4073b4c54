/** Fetches screens before they are opened. A failure is left for the screen to report, if it is opened. */
import { matchPath } from 'react-router-dom';
import { activity } from '../features/activity';
import { alerts } from '../features/alerts';
import { applications } from '../features/applications';
import { bookings } from '../features/bookings';
import { candidates } from '../features/candidates';
import { clients } from '../features/clients';
import { invoices } from '../features/invoices';
import { leads } from '../features/leads';
import { outbox } from '../features/outbox';
import { placements } from '../features/placements';
import { proposals } from '../features/proposals';
import { roles } from '../features/roles';
import type { OnDemand } from '../ui/onDemand';
import { LazyRecordPanel } from './layout/panel/LazyRecordPanel';
import * as pages from './pages';
import { queryClient } from './query-client';

type Resource = { name: string } & Partial<Record<'list' | 'show' | 'create', OnDemand>>;

const EVERYDAY = [leads, clients, candidates, roles];
const OTHERS = [activity, alerts, applications, bookings, invoices, outbox, placements, proposals];

const screensOf = ({ name, list, show, create }: Resource) =>
  [
    [name, list],
    [`${name}/create`, create],
    [`${name}/:id/show/*`, show],
  ] as const;

const SCREENS = [
  ...[...EVERYDAY, ...OTHERS].flatMap(screensOf),
  ...Object.entries({
    account: pages.AccountPage,
    deleted: pages.DeletedPage,
    'inbox/*': pages.InboxPage,
    reports: pages.ReportsPage,
    'roles/:id/review': pages.ReviewPage,
    'sequences/*': pages.SequencesPage,
    'settings/*': pages.SettingsPage,
    team: pages.TeamPage,
    'templates/*': pages.TemplatesPage,
  }),
];

/** Each of these is one file, by the groups in `vite.config.ts`. */
const WHEN_IDLE = [
  EVERYDAY.map(({ list }) => list.load),
  [LazyRecordPanel.load, ...EVERYDAY.map(({ show }) => show.load)],
  [() => import('../features/calls/LogCallDialog')],
];

const PAUSE = 200;

// Offline it would fail, and a browser may not ask for a failed script again.
async function tryTo(load: () => Promise<unknown>) {
  if (navigator.onLine) await load().catch(() => undefined);
}

export function fetchScreenAt(pathname: string): void {
  const [, screen] = SCREENS.find(([path]) => matchPath(`/admin/${path}`, pathname)) ?? [];
  if (screen) void tryTo(screen.load);
}

async function idle() {
  do await new Promise((resolve) => setTimeout(resolve, PAUSE));
  while (queryClient.isFetching() > 0);
  // Safari has none.
  if ('requestIdleCallback' in window) await new Promise((resolve) => requestIdleCallback(resolve));
}

/** The everyday screens once nothing else is loading, and any other when its link is about to be used. */
export function fetchScriptsAhead(): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  function onLink({ target }: Event) {
    const link = target instanceof Element && target.closest('a');
    if (link instanceof HTMLAnchorElement) fetchScreenAt(link.pathname);
  }
  for (const type of ['pointerover', 'focusin']) addEventListener(type, onLink, { signal });
  void (async () => {
    await idle();
    for (const loads of WHEN_IDLE) if (!signal.aborted) await Promise.all(loads.map(tryTo));
  })();
  return () => stopping.abort();
}
