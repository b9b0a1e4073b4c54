import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import PgBoss from 'pg-boss';
import { sha256 } from '../../src/platform/hashing.js';

const sourceOf = (name) =>
  readFileSync(join(import.meta.dirname, '../../src/platform/database', name), 'utf8');

// If one of these changed, a new or restored database would differ from an upgraded one. Put new
// behaviour in a new file. Before upgrading pg-boss, give the Tasks migration the SQL that it has
// now, and add a migration for the difference.
test.each([
  ['search-text.ts', sourceOf('search-text.ts'), '1ec10ce9cbc7fd56'],
  ['task-schema.ts', sourceOf('task-schema.ts'), 'cf72830901c8364b'],
  ['pg-boss’s schema', PgBoss.getConstructionPlans('firstday_tasks'), 'c053eeea92eca730'],
])('%s, which a migration runs, has not changed', (_, text, hash) => {
  expect(sha256(text).slice(0, 16)).toBe(hash);
});
