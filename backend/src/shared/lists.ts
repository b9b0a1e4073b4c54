/** The console's lists, by their addresses. */
export const LISTS = [
  'leads',
  'clients',
  'roles',
  'candidates',
  'applications',
  'proposals',
  'bookings',
  'placements',
  'invoices',
  'alerts',
  'outbox',
  'activity',
] as const;
export type ListName = (typeof LISTS)[number];

/** The filters that say whose work a record is. */
export const OWNER_FILTERS = ['assignedTo', 'responsibleId'];

export const LAYOUTS = ['table', 'cards', 'board', 'lines'] as const;
export type Layout = (typeof LAYOUTS)[number];
