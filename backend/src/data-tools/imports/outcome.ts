/** What a plan for people and a plan for roles have in common. */
import { createHash } from 'node:crypto';
import { listFields } from '../../core/activity/common-entries.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import type { Draft, Values } from './drafts.js';

const EXAMPLES = 5;

/** A record that is in the database already. */
export interface Known extends Draft {
  id: number;
  /** Its fields that are blank, and that no row has yet filled. */
  blanks: string[];
  /** What the file fills in. */
  fills?: Values;
}

export interface Changes {
  created: Draft[];
  updated: Known[];
  /** The addresses that are unsubscribed by this file, and were not before. */
  unsubscribed: string[];
  /** Rows about a record that is on an earlier row too. */
  repeated: number;
  unchanged: number;
  createdClients?: Draft[];
}

export const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

export const folded = (value: unknown) =>
  textOf(value)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export const digestOf = (text: string) =>
  createHash('sha256').update(text).digest('hex').slice(0, 32);

/** SQL for the names of a row's blank fields. */
export function blanksOf({ fields }: ImportKind): string {
  const names = fields.map(({ name, column, whenBlank, type }) => {
    const blank = type === 'list' ? '{}' : whenBlank;
    return `CASE WHEN ${column} ${blank ? `= '${blank}'` : 'IS NULL'} THEN '${name}' END`;
  });
  return `array_remove(ARRAY[${names.join(', ')}], NULL)`;
}

function changeTo({ fills = {}, furtherNotes = [], isUnsubscribed }: Known) {
  const filled = listFields(Object.keys(fills));
  const notes = furtherNotes.length > 1 ? 'notes' : 'a note';
  return [
    filled && `fills in ${filled}`,
    furtherNotes.length > 0 && `adds ${notes} to the history`,
    isUnsubscribed && 'unsubscribes them',
  ]
    .filter(Boolean)
    .join('; ');
}

export function outcomeOf({ noun, nameField }: ImportKind, changes: Changes) {
  const { created, updated, unchanged, repeated, unsubscribed, createdClients = [] } = changes;
  const joined = (...values: unknown[]) => values.map(textOf).filter(Boolean).join(' · ');
  const detailOf = ({ email, phone, companyName, contactName, location }: Values) =>
    noun === 'role'
      ? joined(companyName, location)
      : joined(email, phone, noun === 'client' ? contactName : companyName);
  return {
    created: created.length,
    updated: updated.length,
    unchanged,
    repeated,
    unsubscribed: unsubscribed.length,
    createdClients: createdClients.length,
    createdExamples: created.slice(0, EXAMPLES).map(({ row, values }) => ({
      row,
      name: textOf(values[nameField] ?? values.contactName),
      detail: detailOf(values),
    })),
    updatedExamples: updated.slice(0, EXAMPLES).map((known) => ({
      row: known.row,
      name: textOf(known.values[nameField]),
      detail: listFields(Object.keys(known.fills ?? {})),
      change: changeTo(known),
    })),
    createdClientExamples: createdClients.slice(0, EXAMPLES).map(({ row, values }) => ({
      row,
      name: textOf(values.companyName),
      detail: textOf(values.email),
    })),
  };
}
