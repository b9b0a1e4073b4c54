/** Writes a plan a batch at a time. Going through each record's service would take many minutes. */
import { setImmediate as othersTurn } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { type StaffActor, staffIdOf } from '../../core/access/actor.js';
import { listFields } from '../../core/activity/common-entries.js';
import { SQL_TYPES } from '../../core/records/field.js';
import type { ImportKind } from '../../core/records/record-definition.js';
import { spellerFor } from '../../core/tags/tags.js';
import { CLIENT_RECORD } from '../../modules/clients/client.record.js';
import { emailHashOf } from '../../modules/leads/marketing/mail-preference.entity.js';
import { inBatches } from './batches.js';
import type { Draft, Values } from './drafts.js';
import type { Changes, Known } from './outcome.js';

export interface Occasion {
  actor: StaffActor;
  fileName: string;
  now: Date;
  today: string;
}

interface Entry {
  id: number;
  label: unknown;
  kind: string;
  summary: string;
  status?: unknown;
  body?: unknown;
  facts?: object[];
}

interface Prepared {
  drafts: Draft[];
  /** As JSON. */
  rows: string;
  entries: Entry[];
}

export class Writer {
  private readonly shape: string;

  constructor(
    private readonly tx: EntityManager,
    private readonly kind: ImportKind,
    private readonly occasion: Occasion,
  ) {
    this.shape = kind.fields.map(({ name, type }) => `"${name}" ${SQL_TYPES[type]}`).join(', ');
  }

  async write(
    { created, updated, unsubscribed }: Pick<Changes, 'created' | 'updated' | 'unsubscribed'>,
    onProgress: (share: number) => void,
  ): Promise<void> {
    const total = created.length + updated.length;
    await this.spellTags([
      ...created.map(({ values }) => values),
      ...updated.map(({ fills = {} }) => fills),
    ]);
    await inBatches(
      updated,
      (share) => onProgress((share * updated.length) / total),
      (batch) => this.fillIn(batch),
    );
    await this.createAll(created, (share) =>
      onProgress(1 - ((1 - share) * created.length) / total),
    );
    await this.unsubscribe(unsubscribed);
  }

  private async spellTags(rows: Values[]) {
    const tagsOf = ({ tags }: Values) => (Array.isArray(tags) ? tags : []);
    const spell = await spellerFor(this.tx, this.kind.table, rows.flatMap(tagsOf));
    for (const row of rows) if (row.tags) row.tags = spell(tagsOf(row));
  }

  /** Each batch is made ready while the database is writing the one before. */
  private async createAll(drafts: Draft[], onProgress: (share: number) => void) {
    const [{ ids }] = await this.tx.query<[{ ids: number[] | null }]>(
      `SELECT array_agg(nextval((SELECT pg_get_serial_sequence($1, 'id')::regclass))::integer) AS ids
       FROM generate_series(1, $2)`,
      [this.kind.table, drafts.length],
    );
    drafts.forEach((draft, index) => (draft.createdId = ids?.[index]));
    let ready: Prepared | undefined;
    await inBatches(drafts, onProgress, async (batch) => {
      const preparing = othersTurn().then(() => this.prepare(batch));
      // Both are settled, so that no query is left running when the transaction is undone.
      const writing = ready && this.create(ready);
      await Promise.allSettled([preparing, writing]);
      await writing;
      ready = await preparing;
    });
    if (ready) await this.create(ready);
  }

  private prepare(drafts: Draft[]): Prepared {
    const { now, fileName } = this.occasion;
    const summary = `Imported from ${fileName}`;
    const entries: Entry[] = [];
    const rows = drafts.map(({ values, createdId: id = 0, leftOut: facts, furtherNotes = [] }) => {
      const row: Values = Object.assign(
        { id, createdAt: now, tags: [] },
        this.kind.import.defaults(values),
        values,
      );
      const label = row[this.kind.nameField];
      entries.push({ id, label, kind: 'imported', summary, status: row.status, facts });
      entries.push(...noteEntries({ id, label }, [...furtherNotes, values.notes]));
      return row;
    });
    return { drafts, entries, rows: JSON.stringify(rows) };
  }

  private async create({ drafts, rows, entries }: Prepared) {
    const { table, fields, noun } = this.kind;
    // Someone may have sent a form since the plan was made, and then is only filled in.
    const [{ ids }] = await this.tx.query<[{ ids: number[] }]>(
      `WITH added AS (
         INSERT INTO ${table} (id, updated_at, ${fields.map(({ column }) => column).join(', ')})
         SELECT id, $2, ${fields.map(({ name }) => `"${name}"`).join(', ')}
         FROM json_to_recordset($1) AS given (id integer, ${this.shape}) ON CONFLICT DO NOTHING RETURNING id)
       SELECT coalesce(json_agg(id), '[]') AS ids FROM added`,
      [rows, this.occasion.now],
    );
    const added = new Set(ids);
    await this.record(entries.filter(({ id }) => added.has(id)));
    if (drafts.some(({ values }) => values.followUpOn)) await this.addFollowUps(ids);
    if (noun === 'lead' && drafts.some(({ values }) => values.status === 'client'))
      await this.convert(ids);
    for (const { values } of drafts.filter(({ createdId = 0 }) => !added.has(createdId)))
      await this.addFollowUps(await this.update([values], 'email'));
  }

  private async fillIn(people: Known[]) {
    const { table, nameField } = this.kind;
    const { fileName } = this.occasion;
    const filled = people.filter(({ fills = {} }) => Object.keys(fills).length > 0);
    // One may have been deleted since the plan was made.
    const present = await this.tx.query<{ id: number }[]>(
      `SELECT id FROM ${table} WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE`,
      [people.map(({ id }) => id)],
    );
    const ids = new Set(present.map(({ id }) => id));
    await this.update(
      filled.map(({ id, fills }) => ({ id, ...fills })),
      'id',
    );
    await this.record(
      people
        .filter(({ id }) => ids.has(id))
        .flatMap(({ id, values, fills = {}, furtherNotes = [], isUnsubscribed }) => {
          const about = { id, label: values[nameField] };
          const names = listFields(Object.keys(fills));
          const entries: Entry[] = [];
          if (names)
            entries.push({
              ...about,
              kind: 'edited',
              summary: `Filled in ${names} from ${fileName}`,
            });
          if (isUnsubscribed) {
            const summary = `Unsubscribed from marketing email, as ${fileName} says`;
            entries.push({ ...about, kind: 'mail', summary });
          }
          return [...entries, ...noteEntries(about, [...furtherNotes, fills.notes])];
        }),
    );
    await this.addFollowUps(people.filter(({ fills }) => fills?.followUpOn).map(({ id }) => id));
  }

  /** Blanks are judged again here, so an edit made since the plan is not overwritten. */
  private async update(rows: Values[], key: 'id' | 'email') {
    const { table, fields } = this.kind;
    const fills = fields.map(({ name, column, type, whenBlank }) => {
      const blank = type === 'list' ? '{}' : whenBlank;
      return blank
        ? `${column} = coalesce(nullif(row.${column}, '${blank}'), given."${name}", '${blank}')`
        : `${column} = coalesce(row.${column}, given."${name}")`;
    });
    const [changed] = await this.tx.query<[{ id: number }[]]>(
      `UPDATE ${table} row SET ${fills.join(', ')}, updated_at = greatest($2, row.updated_at + interval '1 ms')
       FROM json_to_recordset($1) AS given (id integer, ${this.shape}) WHERE row.${key} = given.${key} RETURNING row.id`,
      [JSON.stringify(rows), this.occasion.now],
    );
    return changed.map(({ id }) => id);
  }

  private async record(entries: Entry[], { subjectColumn } = this.kind) {
    const { now, actor } = this.occasion;
    await this.tx.query(
      `INSERT INTO activity (${subjectColumn}, subject_label, kind, summary, status, body, facts, created_at, actor_type, actor_name, actor_id)
       SELECT id, label, kind, summary, status, body, coalesce(facts, '[]'), $2, 'staff', $3, $4
       FROM json_to_recordset($1) AS entry (id integer, label text, kind text, summary text, status text, body text, facts jsonb)`,
      [JSON.stringify(entries), now, actor.name, staffIdOf(actor)],
    );
  }

  /** Follow-ups that are due already show on Today, but must not set off an alert each. */
  private async addFollowUps(ids: number[]) {
    const { table, fields, subjectColumn } = this.kind;
    if (!fields.some(({ name }) => name === 'followUpOn')) return;
    await this.tx.query(
      `INSERT INTO follow_ups (created_at, updated_at, ${subjectColumn}, due_on, owner_id, is_alerted)
       SELECT $2, $2, id, follow_up_on, follow_up_owner, follow_up_on <= $3 FROM ${table} row
       WHERE id = ANY($1) AND follow_up_on IS NOT NULL
         AND NOT EXISTS (SELECT FROM follow_ups WHERE ${subjectColumn} = row.id AND done_at IS NULL)`,
      [ids, this.occasion.now, this.occasion.today],
    );
  }

  /** A lead whose status is Client has a client: the one with its address, or else a new one. */
  private async convert(ids: number[]) {
    const { now, fileName } = this.occasion;
    const isWaiting = `lead.id = ANY($1) AND lead.status = 'client'`;
    const clients = await this.tx.query<{ id: number; label: string }[]>(
      `INSERT INTO client_companies (created_at, updated_at, company_name, contact_name, email, phone, assigned_to, converted_from_lead_id)
       SELECT created_at, $2, coalesce(company_name, full_name), full_name, email, phone, assigned_to, id
       FROM leads lead WHERE ${isWaiting} AND NOT EXISTS (SELECT FROM client_companies WHERE email = lead.email)
       RETURNING id, company_name AS label`,
      [ids, now],
    );
    await this.record(
      clients.map((client) => ({
        ...client,
        kind: 'imported',
        summary: `Imported from ${fileName}`,
      })),
      CLIENT_RECORD,
    );
    await this.tx.query(
      `UPDATE leads lead SET converted_at = $2,
         client_company_id = (SELECT min(id) FROM client_companies WHERE email = lead.email)
       WHERE ${isWaiting}`,
      [ids, now],
    );
  }

  /** A file can record an unsubscribe, but never lift one. */
  private async unsubscribe(addresses: string[]) {
    await this.tx.query(
      `INSERT INTO mail_preferences (email_hash, token, unsubscribed_at)
       SELECT ${emailHashOf('email')}, left(encode(sha256(uuid_send(gen_random_uuid())), 'hex'), 40), $2
       FROM unnest($1::text[]) email
       ON CONFLICT (email_hash) DO UPDATE SET unsubscribed_at = $2 WHERE mail_preferences.unsubscribed_at IS NULL`,
      [addresses, this.occasion.now],
    );
  }
}

const noteEntries = (about: Pick<Entry, 'id' | 'label'>, notes: unknown[]): Entry[] =>
  notes
    .filter(Boolean)
    .map((body) => ({ ...about, kind: 'note', summary: 'Imported a note', body }));
