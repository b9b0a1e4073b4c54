import type { paths } from '@firstday/backend/api';
import type { BodyOf, OperationOf, PathFor, ResultOf } from '@firstday/backend/api-client';

/** Resources are named for the console's addresses. These are their lists in the API. */
export const API_PATHS = {
  leads: '/api/leads',
  spam: '/api/admin/set-aside',
  proposals: '/api/proposals',
  alerts: '/api/alerts',
  clients: '/api/admin/client-companies',
  roles: '/api/admin/job-roles',
  candidates: '/api/admin/candidates',
  applications: '/api/admin/applications',
  resumes: '/api/admin/resumes',
  matches: '/api/admin/matches',
  interviews: '/api/admin/interviews',
  introductions: '/api/admin/introductions',
  bookings: '/api/admin/bookings',
  placements: '/api/admin/placements',
  testimonials: '/api/admin/testimonials',
  invoices: '/api/admin/invoices',
  outbox: '/api/admin/outbox',
  conversations: '/api/admin/conversations',
  messages: '/api/admin/messages',
  drafts: '/api/admin/drafts',
  deleted: '/api/admin/deleted-records',
  activity: '/api/admin/activity',
  staff: '/api/admin/staff',
  invitations: '/api/admin/invitations',
  'api-keys': '/api/admin/api-keys',
  webhooks: '/api/admin/webhooks',
  'webhook-deliveries': '/api/admin/webhook-deliveries',
} as const satisfies Record<string, PathFor<paths, 'get'>>;

export type Resource = keyof typeof API_PATHS;

type PathOf<R extends Resource> = (typeof API_PATHS)[R];

type ItemOf<List> = List extends (infer Item)[] ? Item : never;

type Records = { [R in Resource]: ItemOf<ResultOf<OperationOf<paths, 'get', PathOf<R>>>> };

/** What the API returns for one record of a resource. */
export type RecordOf<R extends Resource> = Records[R] & { id: number };

export type CreateBodyOf<R extends Resource> = BodyOf<OperationOf<paths, 'post', PathOf<R>>>;

export type UpdateBodyOf<R extends Resource> = BodyOf<
  OperationOf<paths, 'put', `${PathOf<R>}/{id}` & keyof paths>
>;

type OneOf<R extends Resource> = ResultOf<
  OperationOf<paths, 'get', `${PathOf<R>}/{id}` & keyof paths>
>;

/** The resources whose rows in a list have all that reading one record gives. */
export type WholeInLists = { [R in Resource]: RecordOf<R> extends OneOf<R> ? R : never }[Resource];

/** The resources that have a route, such as `/bulk-delete`, under their path. */
export type ResourceWith<Route extends string> = {
  [R in Resource]: `${PathOf<R>}${Route}` extends keyof paths ? R : never;
}[Resource];

/** To react-admin, Settings is a resource with one record for each of these. */
export type Settings = {
  [Id in 'business' | 'site' | 'bank' | 'brand' | 'numbering' | 'reminders']: ResultOf<
    paths[`/api/admin/settings/${Id}`]['get']
  >;
};

/** For a name that react-admin supplies, and so has no narrower type. */
export const apiPathOf = (resource: string) =>
  resource in API_PATHS ? API_PATHS[resource as Resource] : `/api/admin/${resource}`;
