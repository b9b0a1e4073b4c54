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

export const LAYOUTS = ['table', 'cards', 'board', 'lines'] as const;
export type Layout = (typeof LAYOUTS)[number];
