import type { BinKind } from '../../shared/bin.js';
import type { SubjectType } from '../records/subject.js';

export const KIND_TABLES: Record<BinKind, string> = {
  lead: 'leads',
  candidate: 'candidates',
  role: 'job_roles',
};

export const KIND_SUBJECTS: Record<BinKind, SubjectType> = {
  lead: 'lead',
  candidate: 'candidate',
  role: 'job_role',
};

/** SQL for whether the kept row `kept` is the record itself of an entry. */
export const isRootOf = (entry: string) => `kept.row_key = ${entry}.record_id::text
  AND kept.table_name = CASE ${entry}.kind ${Object.entries(KIND_TABLES)
    .map(([kind, table]) => `WHEN '${kind}' THEN '${table}'`)
    .join(' ')} END`;
