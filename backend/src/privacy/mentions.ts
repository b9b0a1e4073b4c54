/** Blanks a person out of text that belongs to other records. */
import type { EntityManager } from 'typeorm';
import { phoneKey } from '../records/phones.js';
import { idsOf, type Person } from './person.js';

export const ERASED = '[erased]';

const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** For each table: its free text, and which of its rows are about the clients in `$2`. */
const TEXTS = {
  activity: {
    columns: ['summary', 'body', 'subject_label'],
    // An entry about no record is one such as "Deleted the lead Jo Citizen".
    isNear: `client_company_id = ANY($2) OR num_nonnulls(lead_id, client_company_id, job_role_id, candidate_id, proposal_id) = 0
      OR lead_id IN (SELECT id FROM leads WHERE client_company_id = ANY($2))
      OR proposal_id IN (SELECT id FROM proposals WHERE client_company_id = ANY($2))`,
  },
  alerts: { columns: ['message'], isNear: 'client_company_id = ANY($2)' },
  mail_messages: {
    columns: ['subject_line', 'text', 'html'],
    isNear: 'client_company_id = ANY($2)',
  },
  client_companies: { columns: ['notes'], isNear: 'id = ANY($2)' },
  leads: { columns: ['notes'], isNear: 'client_company_id = ANY($2)' },
  candidates: { columns: ['notes'], isNear: undefined },
  proposals: { columns: ['notes'], isNear: 'client_company_id = ANY($2)' },
};

/** Their address goes wherever it is. Others share names and numbers, so those go only near them. */
export async function eraseMentions(
  tx: EntityManager,
  { email, leads, candidates, clients }: Person,
): Promise<void> {
  const records = [...leads, ...candidates];
  const contacts = clients.filter((client) => client.email === email);
  const names = [
    ...records.map(({ fullName }) => fullName),
    ...contacts.map(({ contactName }) => contactName),
  ];
  const numbers = [...records, ...contacts]
    .map(({ phone }) => phoneKey(phone ?? ''))
    .filter(({ length }) => length >= 8);
  const near = [
    // One short word could be any word.
    ...names
      .filter((name) => name.length > 4 || /[^ -~]/.test(name))
      .map((name) => `(?<![[:alnum:]])${literally(name)}(?![[:alnum:]])`),
    ...numbers.map((digits) => `(\\+?61 ?|\\(?0)?${Array.from(digits).join('[ ().-]{0,2}')}`),
  ].join('|');
  const clientIds = [
    ...idsOf(clients),
    ...leads.flatMap(({ clientCompanyId }) => clientCompanyId ?? []),
  ];

  for (const [table, { columns, isNear }] of Object.entries(TEXTS)) {
    if (email) {
      const pattern = `(?<![[:alnum:]._%+-])${literally(email)}(?![[:alnum:]-]|\\.[[:alnum:]])`;
      const hasIt = columns.map((column) => `strpos(lower(${column}), $2) > 0`).join(' OR ');
      await blank(tx, table, columns, pattern, hasIt, email);
    }
    if (near && isNear) await blank(tx, table, columns, near, isNear, clientIds);
  }
  const theirs = [email, ...names, ...records.map(({ phone }) => phone)];
  await tx.query(
    `UPDATE activity SET facts = (
       SELECT jsonb_agg(CASE WHEN fact->>'value' = ANY($1) THEN jsonb_set(fact, '{value}', to_jsonb($3::text)) ELSE fact END)
       FROM jsonb_array_elements(facts) fact)
     WHERE facts <> '[]' AND client_company_id = ANY($2)`,
    [theirs, clientIds, ERASED],
  );
}

async function blank(
  tx: EntityManager,
  table: string,
  columns: string[],
  pattern: string,
  where: string,
  value: unknown,
) {
  await tx.query(
    `UPDATE ${table} SET ${columns.map((column) => `${column} = regexp_replace(${column}, $1, '${ERASED}', 'gi')`).join(', ')}
     WHERE CASE WHEN ${where} THEN ${columns.map((column) => `${column} ~* $1`).join(' OR ')} END`,
    [pattern, value],
  );
}
