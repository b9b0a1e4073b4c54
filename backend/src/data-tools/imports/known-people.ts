/** Loads the records that some rows may be about. */
import type { EntityManager } from 'typeorm';
import { cleanEmailOf } from '../../core/records/old-spellings.js';
import { PHONE_KEY_MIN, phoneKey } from '../../core/records/phones.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { emailHashOf } from '../../modules/leads/marketing/mail-preference.entity.js';
import { snakeCase } from '../../platform/database/naming.js';
import type { Draft, Values } from './drafts.js';
import { blanksOf, digestOf, type Known, textOf } from './outcome.js';

export function phoneOf({ phone }: Values): string | undefined {
  const key = phoneKey(textOf(phone));
  // 0400 000 000 is what people type when they have no number.
  return key.length >= PHONE_KEY_MIN && !/^\d?(\d)\1+$/.test(key) ? key : undefined;
}

/** A note is the same one however it is spaced. */
export const noteKeyOf = (note: string) => digestOf(note.replace(/[ \t\r\n]/g, ''));

const noteKeySql = (sql: string) =>
  `left(encode(sha256(convert_to(translate(${sql}, E' \\t\\r\\n', ''), 'UTF8')), 'hex'), 32)`;

export async function findKnown(
  tx: EntityManager,
  kind: ImportKind,
  drafts: Draft[],
): Promise<Known[]> {
  const { table, nameField, noun } = kind;
  const nameColumn = snakeCase(nameField);
  const all = (read: (values: Values) => unknown) =>
    drafts.map(({ values }) => read(values)).filter(Boolean);
  const isCandidate = noun === 'candidate';
  const found = await tx.query<
    { id: number; name: string; email?: string; phone?: string; blanks: string[] }[]
  >(
    `SELECT id, ${nameColumn} AS name, ${cleanEmailOf('row.email')} AS email, phone, ${blanksOf(kind)} AS blanks
     FROM ${table} row WHERE id IN (
       SELECT id FROM ${table} JOIN unnest($1::text[] || ARRAY(SELECT stored FROM old_spellings WHERE clean = ANY($1))) wanted ON email = wanted
       UNION SELECT id FROM ${table} JOIN unnest($2::text[]) wanted ON search_phone(phone) = wanted
       UNION SELECT id FROM ${table} JOIN unnest($3::text[]) wanted ON name_key(${nameColumn}) = name_key(wanted))
     ORDER BY id`,
    [
      all(({ email }) => email),
      isCandidate ? all(phoneOf) : [],
      isCandidate ? all((values) => !values.email && !phoneOf(values) && values.fullName) : [],
    ],
  );
  return found.map(({ id, name, email, phone, blanks }) => ({
    id,
    row: 0,
    blanks,
    values: { [nameField]: name, email, phone },
  }));
}

/** The id of each record with the key of each note that it has, as `12 3f9a…`. */
export async function notesOf(
  tx: EntityManager,
  { table, subjectColumn }: ImportKind,
  ids: number[],
): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await tx.query<{ key: string }[]>(
    `SELECT id || ' ' || ${noteKeySql('notes')} AS key FROM ${table} WHERE id = ANY($1) AND notes IS NOT NULL
     UNION SELECT ${subjectColumn} || ' ' || ${noteKeySql('body')} FROM activity
     WHERE ${subjectColumn} = ANY($1) AND body IS NOT NULL`,
    [ids],
  );
  return rows.map(({ key }) => key);
}

/** Those of the addresses that have unsubscribed already. */
export async function unsubscribedAmong(tx: EntityManager, addresses: string[]): Promise<string[]> {
  if (addresses.length === 0) return [];
  const rows = await tx.query<{ email: string }[]>(
    `SELECT email FROM unnest($1::text[]) email
     JOIN mail_preferences ON email_hash = ${emailHashOf('email')} WHERE unsubscribed_at IS NOT NULL`,
    [addresses],
  );
  return rows.map(({ email }) => email);
}
