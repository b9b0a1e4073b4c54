/** Hosted PostgreSQL services set a new database up in ways that a plain one is not. */
import type { EntityManager } from 'typeorm';
import { OWN_SEQUENCES, OWN_TABLES } from './own-objects.js';

/** The roles that Supabase's and Neon's data APIs give to anyone on the internet. */
const API_ROLES = ['anon', 'anonymous', 'authenticated'];

/** Extensions may be installed in a schema of their own. Only migrations name what is in them. */
export async function findExtensionsAnywhere(tx: EntityManager): Promise<void> {
  await tx.query(
    `SELECT set_config('search_path', concat_ws(', ', current_setting('search_path'),
       string_agg(extnamespace::regnamespace::text, ', ')), true)
     FROM pg_extension WHERE extname IN ('unaccent', 'pg_trgm')`,
  );
}

/** Such a service grants each new table to its API's roles, which would publish keys and personal data. */
export async function revokeFromApiRoles(tx: EntityManager): Promise<void> {
  const statements = await tx.query<{ sql: string }[]>(
    `SELECT DISTINCT format('REVOKE ALL ON %s FROM %I', object.oid::regclass, rolname) AS sql
     FROM pg_class own
     LEFT JOIN pg_depend sequence ON refobjid = own.oid AND classid = 'pg_class'::regclass
     JOIN pg_class object ON object.oid IN (own.oid, sequence.objid),
     aclexplode(object.relacl) JOIN pg_roles ON pg_roles.oid = grantee
     WHERE own.relnamespace = current_schema()::regnamespace AND own.relname = ANY($1)
       AND rolname = ANY($2)`,
    [[...OWN_TABLES, ...OWN_SEQUENCES], API_ROLES],
  );
  for (const { sql } of statements) await tx.query(sql);
}

/** As in psql, `require` encrypts without checking the certificate. By default `pg` checks it. */
export function withPsqlSslMode(url: string): string {
  const { searchParams } = new URL(url);
  const isLenient = ['prefer', 'require'].includes(searchParams.get('sslmode') ?? '');
  return isLenient && !searchParams.has('uselibpqcompat') ? `${url}&uselibpqcompat=true` : url;
}
