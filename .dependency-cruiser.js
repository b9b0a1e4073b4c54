import { readdirSync } from 'node:fs';

/** The backend's folders, lowest first. Each may import from its own floor and those below. */
const FLOORS = [
  ['common', 'database', 'files', 'pdf', 'tokens'],
  ['staff', 'activity', 'mail', 'settings'],
  ['auth', 'alerts', 'clients', 'candidates', 'resumes'],
  ['leads', 'jobs', 'contacts'],
  ['proposals', 'applications', 'matches', 'bookings'],
  ['placements'],
  [
    'site',
    'portal',
    'search',
    'today',
    'calendar',
    'reports',
    'backup',
    'records',
    'imports',
    'exports',
    'merge',
    'notes',
    'privacy',
  ],
  ['server'],
  ['demo'],
  ['cli'],
];

const unplaced = readdirSync('backend/src', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !FLOORS.flat().includes(entry.name))
  .map(({ name }) => name);
if (unplaced.length > 0) throw new Error(`Give these a floor: ${unplaced.join(', ')}.`);

const within = (folders) => `^backend/src/(${folders.join('|')})/`;
const error = (name, from, to, rest) => ({ name, severity: 'error', from, to, ...rest });

export default {
  forbidden: [
    ...FLOORS.slice(0, -1).map((folders, floor) =>
      error(
        'imports-point-down',
        { path: within(folders) },
        { path: within(FLOORS.slice(floor + 1).flat()) },
      ),
    ),
    error('no-circle-of-files', {}, { circular: true }),
    error(
      'no-circle-of-modules',
      { path: '^backend/src/[^/]+$' },
      { circular: true },
      { scope: 'folder' },
    ),
    error(
      'no-import-between-front-ends',
      { path: '^(admin-console|public-site)/' },
      { path: '^(admin-console|public-site)/', pathNot: '^$1/' },
    ),
    error(
      'front-ends-use-only-backend-exports',
      { path: '^(admin-console|public-site)/' },
      { path: '^backend/', dependencyTypes: ['local'], dependencyTypesNot: ['aliased'] },
    ),
    error('no-unresolved-import', {}, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.spec\\.ts$' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'types', 'default'],
    },
  },
};
