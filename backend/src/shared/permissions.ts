/** What each access level may do. The API enforces this table, and the console hides by it. */

/** The API's name for an access level is `role`. */
export const ACCESS_LEVELS = ['admin', 'recruiter', 'bookkeeper'] as const;
export type AccessLevel = (typeof ACCESS_LEVELS)[number];

const HOLDERS = {
  /** One's own account, colleagues' names, and the lists that filter by the other permissions. */
  'console.use': ['admin', 'recruiter', 'bookkeeper'],
  /** Leads, and their booked calls. */
  'leads.manage': ['admin', 'recruiter'],
  'clients.manage': ['admin', 'recruiter', 'bookkeeper'],
  /** Separate, because a client's roles and unsigned proposals are deleted with it. */
  'clients.delete': ['admin', 'recruiter'],
  /** Deciding who may use a client's portal, which shows candidates and resumes. */
  'portal.manage': ['admin', 'recruiter'],
  'proposals.manage': ['admin', 'recruiter'],
  /** Roles, adverts, candidates, resumes, applications, shortlists and interviews. */
  'hiring.manage': ['admin', 'recruiter'],
  'placements.manage': ['admin', 'recruiter', 'bookkeeper'],
  /** Invoices, and their payment. */
  'invoices.manage': ['admin', 'bookkeeper'],
  /** Writing sequences, and starting them for leads and candidates. */
  'sequences.manage': ['admin', 'recruiter'],
  'reports.funnel': ['admin', 'recruiter'],
  'reports.money': ['admin', 'bookkeeper'],
  // The next three also take the permission for the kind of record.
  'records.import': ['admin', 'recruiter'],
  'records.merge': ['admin', 'recruiter'],
  'records.export': ['admin', 'bookkeeper'],
  /** Recently deleted, which shows only the kinds of record that the level may open. */
  'records.restore': ['admin', 'recruiter'],
  /** Downloading and erasing all that is held on a person, and deleting a record for good. */
  'privacy.manage': ['admin'],
  'settings.manage': ['admin'],
  'team.manage': ['admin'],
} as const satisfies Record<string, readonly AccessLevel[]>;

export type Permission = keyof typeof HOLDERS;
export const PERMISSIONS = Object.keys(HOLDERS) as Permission[];

/** Returns whether an access level has all of these permissions. */
export const can = (level: AccessLevel, ...permissions: Permission[]): boolean =>
  permissions.every((permission) => HOLDERS[permission].some((holder) => holder === level));

export const permissionsOf = (level: AccessLevel): Permission[] =>
  PERMISSIONS.filter((permission) => can(level, permission));

export const levelsWith = (...permissions: Permission[]): AccessLevel[] =>
  ACCESS_LEVELS.filter((level) => can(level, ...permissions));

export const ACCESS_LEVEL_NAMES: Record<AccessLevel, string> = {
  admin: 'Admin',
  recruiter: 'Recruiter',
  bookkeeper: 'Bookkeeper',
};
