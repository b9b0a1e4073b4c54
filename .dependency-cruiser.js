/** Highest first. A layer is a folder of its workspace's `src`, and imports only those after it. */
const LAYERS = {
  backend: ['app', 'views', 'data-tools', 'modules', 'core', 'platform', 'shared'],
  'admin-console': ['app', 'features', 'ui', 'api'],
};

const error = (name, from, to, rest) => ({ name, severity: 'error', from, to, ...rest });

function layerRules([workspace, layers]) {
  const within = (folders) => `^${workspace}/src/(${folders.join('|')})/`;
  const stray = { path: `^${workspace}/src/`, pathNot: within(layers) };
  return [
    error('every-file-is-in-a-layer', {}, stray),
    error('every-file-is-in-a-layer', stray, {}),
    ...layers
      .slice(1)
      .map((layer, above) =>
        error(
          'imports-point-down',
          { path: within([layer]) },
          { path: within(layers.slice(0, above + 1)) },
        ),
      ),
  ];
}

export default {
  forbidden: [
    ...Object.entries(LAYERS).flatMap(layerRules),
    error('no-circle-of-files', {}, { circular: true }),
    error(
      'no-circle-of-modules',
      { path: '^backend/src/[^/]+/[^/]+$' },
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
    error(
      'shared-code-runs-in-a-browser',
      { path: '^backend/src/shared/' },
      {
        pathNot:
          '^backend/src/shared/|^node_modules/(luxon|libphonenumber-js)/|^node_modules/@types/',
      },
    ),
    // Vite resolves an import of a file's address.
    error('no-unresolved-import', {}, { couldNotResolve: true, pathNot: '[?]url$' }),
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
