/** Turns react-admin's resources and actions into the API's permissions. */
import { type AccessLevel, can, type Permission } from '@firstday/backend/permissions';

// Maps, because a typed address can name any resource, even `constructor`.
const mapOf = (table: Record<string, Permission[]>) => new Map(Object.entries(table));

/** Every access level may use a resource that is not here. */
const RESOURCES = mapOf({
  leads: ['leads.manage'],
  spam: ['leads.manage'],
  bookings: ['leads.manage'],
  clients: ['clients.manage'],
  portal: ['portal.manage'],
  testimonials: ['portal.manage'],
  proposals: ['proposals.manage'],
  roles: ['hiring.manage'],
  candidates: ['hiring.manage'],
  applications: ['hiring.manage'],
  interviews: ['hiring.manage'],
  introductions: ['hiring.manage'],
  placements: ['placements.manage'],
  invoices: ['invoices.manage'],
  'calendar-feed': ['leads.manage', 'hiring.manage'],
  'funnel-reports': ['reports.funnel'],
  'money-reports': ['reports.money'],
  sequences: ['sequences.manage'],
  deleted: ['records.restore'],
  team: ['team.manage'],
  settings: ['settings.manage'],
});

/** What an action takes besides its resource's permission. */
const ACTIONS = mapOf({
  import: ['records.import'],
  merge: ['records.merge'],
  export: ['records.export'],
  erase: ['privacy.manage'],
  'delete clients': ['clients.delete'],
});

export const levelAllows = (level: AccessLevel, action: string, resource: string): boolean =>
  can(
    level,
    ...[RESOURCES.get(resource), ACTIONS.get(action), ACTIONS.get(`${action} ${resource}`)].flatMap(
      (permissions) => permissions ?? [],
    ),
  );
