/** Blanks a person out of text that belongs to other records. */
import type { EntityManager } from 'typeorm';
import { escapeRegExp } from '../../shared/text.js';
import { phoneKey } from '../records/phones.js';
import { idsOf, type Person } from './person.js';

export const ERASED = '[erased]';

/** SQL for a text with the pattern `$1` blanked. */
const blanked = (sql: string) => `regexp_replace(${sql}, $1, '${ERASED}', 'gi')`;

const OF_CLIENT = 'client_company_id = ANY($2)';
const OF_CLIENTS_PROPOSAL = `proposal_id IN (SELECT id FROM proposals WHERE ${OF_CLIENT})`;
const OF_CLIENTS_ROLE = `job_role_id IN (SELECT id FROM job_roles WHERE ${OF_CLIENT})`;
const OF_CLIENTS_MATCH = `match_id IN (SELECT id FROM matches WHERE ${OF_CLIENTS_ROLE})`;
const ABOUT_CLIENT = `${OF_CLIENT} OR ${OF_CLIENTS_PROPOSAL} OR ${OF_CLIENTS_ROLE}`;

interface Place {
  table: string;
  /** Columns of plain text. */
  columns: string[];
  /** A column of JSON, and its new value. */
  json?: [column: string, value: string];
  /** Which rows are about the clients in `$2`. */
  isNear?: string;
  /** Which rows may be changed at all. */
  only?: string;
}

const PLACES: Place[] = [
  {
    table: 'activity',
    columns: ['summary', 'body', 'subject_label'],
    json: [
      'facts',
      `(SELECT coalesce(jsonb_agg(fact || jsonb_build_object('value', ${blanked(`fact->>'value'`)})), '[]')
        FROM jsonb_array_elements(facts) fact)`,
    ],
    // An entry about no record is one such as "Deleted the lead Jo Citizen".
    isNear: `${ABOUT_CLIENT} OR lead_id IN (SELECT id FROM leads WHERE ${OF_CLIENT})
      OR num_nonnulls(lead_id, client_company_id, job_role_id, candidate_id, proposal_id) = 0`,
  },
  { table: 'alerts', columns: ['message'], isNear: ABOUT_CLIENT },
  {
    table: 'mail_messages',
    columns: ['subject_line', 'text', 'html'],
    isNear: ABOUT_CLIENT,
  },
  {
    table: 'activity',
    columns: ['actor_name'],
    isNear: ABOUT_CLIENT,
    only: `actor_type = 'client'`,
  },
  { table: 'match_notes', columns: ['content'], isNear: OF_CLIENTS_MATCH },
  {
    table: 'interviews',
    columns: ['message', 'place', 'proposed_place'],
    isNear: OF_CLIENTS_MATCH,
  },
  { table: 'placements', columns: ['claim_reason'], isNear: OF_CLIENTS_ROLE },
  { table: 'invoices', columns: ['void_reason'], isNear: OF_CLIENT },
  { table: 'applications', columns: ['notes'] },
  { table: 'client_companies', columns: ['notes'], isNear: 'id = ANY($2)' },
  { table: 'leads', columns: ['notes'], isNear: OF_CLIENT },
  { table: 'candidates', columns: ['notes'] },
  { table: 'proposals', columns: ['notes'], isNear: OF_CLIENT },
  {
    table: 'proposals',
    columns: ['client_name', 'contact_person'],
    isNear: OF_CLIENT,
    only: 'signed_at IS NULL',
  },
  {
    table: 'proposal_versions',
    columns: ['changes'],
    json: [
      'document',
      `document || jsonb_build_object(${['clientName', 'contactPerson', 'contactEmail', 'agreement']
        .map((field) => `'${field}', ${blanked(`document->>'${field}'`)}`)
        .join(', ')})`,
    ],
    isNear: OF_CLIENTS_PROPOSAL,
    only: '(proposal_id, version_number) NOT IN (SELECT proposal_id, version_number FROM proposal_signatures)',
  },
];

/** Their addresses go wherever they are. Others share names and numbers, so those go only near them. */
export async function eraseMentions(
  tx: EntityManager,
  { emails, names, phones, leads, clients, portalContacts, shortlistedFor }: Person,
): Promise<void> {
  const near = [
    // One short word could be any word.
    ...names
      .filter((name) => name.length > 4 || /[^ -~]/.test(name))
      .map((name) => `(?<![[:alnum:]])${escapeRegExp(name)}(?![[:alnum:]])`),
    ...phones
      .map(phoneKey)
      .filter(({ length }) => length >= 8)
      .map((digits) => `(\\+?61 ?|\\(?0)?${Array.from(digits).join('[ ().-]{0,2}')}`),
  ].join('|');
  const clientIds = [
    ...idsOf(clients),
    ...shortlistedFor,
    ...[...leads, ...portalContacts].flatMap(({ clientCompanyId }) => clientCompanyId ?? []),
  ];

  for (const place of PLACES) {
    for (const email of emails) {
      const pattern = `(?<![[:alnum:]._%+-])${escapeRegExp(email)}(?![[:alnum:]-]|\\.[[:alnum:]])`;
      const hasIt = textsOf(place).map((text) => `strpos(lower(${text}), $2) > 0`);
      await blank(tx, place, hasIt.join(' OR '), [pattern, email]);
    }
    if (near && place.isNear) await blank(tx, place, place.isNear, [near, clientIds]);
  }
}

const textsOf = ({ columns, json }: Place) => [...columns, ...(json ? [`${json[0]}::text`] : [])];

/** `prefilter` is the cheap test, which spares most rows the pattern. */
async function blank(tx: EntityManager, place: Place, prefilter: string, parameters: unknown[]) {
  const { table, columns, json, only = 'true' } = place;
  const changes = [
    ...columns.map((column) => `${column} = ${blanked(column)}`),
    ...(json ? [json.join(' = ')] : []),
  ];
  const matches = textsOf(place).map((text) => `${text} ~* $1`);
  await tx.query(
    `UPDATE ${table} SET ${changes.join(', ')} WHERE ${only} AND CASE WHEN ${prefilter} THEN ${matches.join(' OR ')} END`,
    parameters,
  );
}
