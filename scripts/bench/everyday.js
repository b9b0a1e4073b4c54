// The requests that the console makes for its everyday screens. Those in an array go together.
import { listPath } from './figures.js';

const OPEN_ALERTS = { isDismissed: false, assignedTo: [1, null] };
const BY_LATEST = ['lastMessageAt', 'DESC'];

/** Each list's address, and the columns that the console sorts it by. */
const LISTS = {
  leads: {
    path: 'leads',
    beside: '/api/leads/counts',
    sorts:
      'fullName companyName status source urgencyScore followUpOn awaitingReplySince updatedAt',
  },
  clients: {
    path: 'admin/client-companies',
    sorts: 'companyName contactName status activeRoles customPrice followUpOn updatedAt',
  },
  proposals: {
    path: 'proposals',
    beside: '/api/admin/proposals/counts',
    sorts: 'clientName roleTitle investmentAmount status sentAt expiresAt signedAt updatedAt',
  },
  roles: {
    path: 'admin/job-roles',
    sorts: 'title clientCompany.companyName salaryMin status urgency updatedAt',
  },
  applicants: {
    path: 'admin/applications',
    filter: { hasApplied: [true, false] },
    sorts: 'fullName stage stageChangedAt source',
  },
  candidates: {
    path: 'admin/candidates',
    sorts: 'fullName email yearsExperience expectedSalary status updatedAt',
  },
  placements: {
    path: 'admin/placements',
    first: ['startDate', 'DESC'],
    sorts: 'createdAt feeCents',
  },
  invoices: {
    path: 'admin/invoices',
    sorts: 'number issuedOn dueAt totalCents balanceCents status',
  },
  calls: { path: 'admin/bookings', first: ['next', 'ASC'] },
  mail: { path: 'admin/outbox' },
};

const lists = Object.entries(LISTS).flatMap(
  ([name, { path, filter = {}, first, beside = [], sorts }]) => [
    { name: `List of ${name}`, paths: [[listPath(path, filter, first)].concat(beside)] },
    ...(sorts ? [sorts.split(' ')] : []).map((fields) => ({
      name: `List of ${name}, sorted`,
      paths: fields.flatMap((field) =>
        ['ASC', 'DESC'].map((order) => listPath(path, filter, [field, order])),
      ),
    })),
  ],
);

/** What every record's page has beside its own fields. */
const panels = (filter) => [
  listPath('admin/activity', filter),
  listPath('admin/follow-ups', { ...filter, isDone: false }, ['dueOn', 'ASC']),
  listPath('admin/follow-ups', { ...filter, isDone: true }, ['doneAt', 'DESC']),
  listPath('admin/conversations', filter, BY_LATEST),
  listPath('admin/drafts', filter),
];

const related = (paths, filter) => paths.split(' ').map((path) => listPath(path, filter));

const PAGES = {
  lead: (id) => [
    `/api/leads/${id}`,
    `/api/leads/${id}/duplicates`,
    ...panels({ leadId: id }),
    ...related('proposals admin/bookings admin/outbox admin/sequences/enrolments', { leadId: id }),
  ],
  client: (id) => [
    ...['', '/contacts', '/duplicates'].map((part) => `/api/admin/client-companies/${id}${part}`),
    ...panels({ clientCompanyId: id }),
    ...related(
      'proposals admin/job-roles admin/introductions admin/invoices leads admin/testimonials',
      { clientCompanyId: id },
    ),
  ],
  candidate: (id) => [
    ...['', '/checks', '/phone-screens', '/duplicates'].map(
      (part) => `/api/admin/candidates/${id}${part}`,
    ),
    ...panels({ candidateId: id }),
    ...related(
      'admin/resumes admin/matches admin/interviews admin/introductions admin/applications admin/placements admin/sequences/enrolments',
      { candidateId: id },
    ),
  ],
  role: (id) => [
    ...['', '/answers', '/board'].map((part) => `/api/admin/job-roles/${id}${part}`),
    ...related('admin/matches admin/interviews admin/resumes', { jobRoleId: id }),
  ],
};

const partlyCounted = (path) => `${path}&countTo=5000`;

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
const THIS_WEEK = { startsSince: inDays(-3), startsUntil: inDays(4) };

export const EVERYDAY = [
  ...lists,
  { name: 'List of activity', paths: [partlyCounted(listPath('admin/activity', {}))] },
  ...Object.entries(PAGES).map(([name, requests]) => ({
    name: `Page of a ${name}`,
    paths: Array.from({ length: 20 }, (_, at) => requests((at + 1) * 47)),
  })),
  {
    name: 'Inbox',
    paths: [{}, { awaitsAnswer: true }].map((filter) => [
      '/api/admin/conversations/counts',
      listPath('admin/conversations', filter, BY_LATEST),
    ]),
  },
  { name: 'Open alerts', paths: [listPath('alerts', OPEN_ALERTS)] },
  {
    name: 'Dismissed alerts',
    paths: [partlyCounted(listPath('alerts', { ...OPEN_ALERTS, isDismissed: true }))],
  },
  {
    name: 'Sidebar’s counts',
    paths: [
      [
        '/api/admin/conversations/counts',
        '/api/admin/outbox/summary',
        listPath('alerts', OPEN_ALERTS, ['id', 'DESC']),
      ],
    ],
  },
  {
    name: 'Panels beside Today',
    paths: [
      [
        '/api/admin/go-live',
        '/api/admin/set-aside/summary',
        '/api/admin/check-ins/due',
        listPath('admin/follow-ups', { dueBy: inDays(0).slice(0, 10), isDone: false }, [
          'dueOn',
          'ASC',
        ]),
      ],
    ],
  },
  {
    name: 'Calendar of the week’s calls and interviews',
    paths: [
      [
        listPath('admin/bookings', THIS_WEEK, ['startsAt', 'ASC']),
        listPath('admin/interviews', THIS_WEEK, ['startsAt', 'ASC']),
      ],
    ],
  },
];
