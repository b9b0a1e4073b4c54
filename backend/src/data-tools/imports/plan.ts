/** Decides, for each row, whether it is someone new or fills in someone known. */
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { PHONE_KEY_MIN, phoneKey } from '../../core/records/phones.js';
import type { RecordKind } from '../../core/records/record-definition.js';
import { inBatches } from './batches.js';
import type { Draft, Values } from './drafts.js';
import { type Findings, quoted } from './findings.js';

/** A record that is in the database already. */
export interface Known extends Draft {
  id: number;
  /** Its fields that are blank, and that no row has yet filled. */
  blanks: string[];
  /** What the file fills in. */
  fills?: Values;
}

type Person = Draft | Known;

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');
const folded = (value: unknown) =>
  textOf(value)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function phoneOf({ phone }: Values) {
  const key = phoneKey(textOf(phone));
  // 0400 000 000 is what people type when they have no number.
  return key.length >= PHONE_KEY_MIN && !/^\d?(\d)\1+$/.test(key) ? key : undefined;
}

export class Plan {
  readonly created: Draft[] = [];
  readonly updated: Known[] = [];
  /** Rows about someone who is on an earlier row too. */
  repeated = 0;
  unchanged = 0;
  /** Who each row is about, for the rows that are not among `created`. */
  readonly matched = new Map<number, Draft | Known>();

  private readonly knownToUnsubscribe = new Set<Person>();
  private readonly people = new Map<string, Person[]>();
  private readonly loaded = new Set<number>();

  constructor(
    private readonly kind: RecordKind,
    private readonly findings: Findings,
  ) {}

  async add(
    tx: EntityManager,
    drafts: Draft[],
    onProgress: (share: number) => void,
  ): Promise<void> {
    await inBatches(drafts, onProgress, async (batch) => {
      await this.load(tx, batch);
      for (const draft of batch) this.place(draft);
    });
  }

  /** The addresses that the file says have unsubscribed. A candidate may be matched without one, or have none. */
  get unsubscribed(): string[] {
    const people = [
      ...this.knownToUnsubscribe,
      ...this.created.filter((one) => one.isUnsubscribed),
    ];
    return [...new Set(people.map(({ values }) => textOf(values.email)))].filter(Boolean);
  }

  private async load(tx: EntityManager, drafts: Draft[]) {
    const { table, fields, nameField, nameColumn, noun } = this.kind;
    const all = (read: (values: Values) => unknown) =>
      drafts.map(({ values }) => read(values)).filter(Boolean);
    const isBlank = (column: string, type: string) =>
      type === 'list' ? `${column} = '{}'` : `${column} IS NULL`;
    const blanks = fields.map(
      ({ name, column, type }) => `CASE WHEN ${isBlank(column, type)} THEN '${name}' END`,
    );
    const isCandidate = noun === 'candidate';
    const found = await tx.query<
      { id: number; name: string; email?: string; phone?: string; blanks: string[] }[]
    >(
      `SELECT id, ${nameColumn} AS name, email, phone, array_remove(ARRAY[${blanks.join(', ')}], NULL) AS blanks
       FROM ${table} WHERE id IN (
         SELECT id FROM ${table} JOIN unnest($1::text[]) wanted ON email = wanted
         UNION SELECT id FROM ${table} JOIN unnest($2::text[]) wanted ON search_phone(phone) = wanted
         UNION SELECT id FROM ${table} JOIN unnest($3::text[]) wanted ON name_key(${nameColumn}) = name_key(wanted))
       ORDER BY id`,
      [
        all(({ email }) => email),
        isCandidate ? all(phoneOf) : [],
        isCandidate ? all((values) => !values.email && !phoneOf(values) && values.fullName) : [],
      ],
    );
    for (const { id, name, email, phone, blanks } of found) {
      if (!this.loaded.has(id))
        this.file({ id, row: 0, blanks, values: { [nameField]: name, email, phone } });
      this.loaded.add(id);
    }
  }

  /** What someone can be found by. A candidate with no address or number has only a name. */
  private keysOf(values: Values) {
    const email = values.email ? `email ${textOf(values.email)}` : undefined;
    if (this.kind.noun !== 'candidate') return { email };
    const phone = phoneOf(values);
    return {
      email,
      other: phone
        ? `phone ${phone}`
        : email
          ? undefined
          : `name ${folded(values.fullName) || textOf(values.fullName)}`,
    };
  }

  private file(person: Person) {
    for (const key of Object.values(this.keysOf(person.values))) {
      if (!key) continue;
      const filed = this.people.get(key);
      if (!filed) this.people.set(key, [person]);
      // A switchboard that hundreds share identifies none of them, and a few are enough to show that.
      else if (filed.length < 100 && !filed.includes(person)) filed.push(person);
    }
  }

  private matchesOf({ values, exportedId }: Draft): Person[] {
    const { email, other } = this.keysOf(values);
    const byEmail = this.people.get(email ?? '') ?? [];
    // Only clients can share an address.
    if (byEmail.length > 0 && this.kind.noun !== 'client') return byEmail;
    const byOther = (this.people.get(other ?? '') ?? []).filter(
      (one) => !email || !one.values.email,
    );
    const all = [...byEmail, ...byOther].filter(
      (one) => !exportedId || (one.exportedId ?? exportedId) === exportedId,
    );
    // A name alone is too little to join two rows that say different things.
    if (other?.startsWith('name'))
      return all.filter((one) => 'id' in one || isDeepStrictEqual(one.values, values));
    const name = folded(values[this.kind.nameField]);
    const namesakes = all.filter((one) => folded(one.values[this.kind.nameField]) === name);
    return namesakes.length > 0 ? namesakes : all;
  }

  private place(draft: Draft) {
    const { noun, nameField } = this.kind;
    const [match, ...others] = this.matchesOf(draft);
    if (others.length > 0) {
      const shared =
        noun === 'client' ? 'email address' : phoneOf(draft.values) ? 'phone number' : 'name';
      this.findings.skip(
        draft.row,
        `Several ${noun}s have this ${shared}, so it could be any of them. Merge them, or tell them apart.`,
      );
    } else if (match) {
      this.matched.set(draft.row, match);
      this.fill(match, draft);
    } else if (draft.values[nameField] ?? draft.values.contactName) {
      this.created.push(draft);
      this.file(draft);
    } else {
      this.findings.skip(draft.row, 'It has no name.');
    }
  }

  /** What a second row says differently goes into the new record's history, so it is not lost. */
  private setAside(person: Draft, row: number, values: Values) {
    for (const { name, label } of this.kind.fields) {
      const [kept, value] = [person.values[name], values[name]];
      if (typeof value !== 'string' || kept === undefined || kept === value) continue;
      if ((person.leftOut ??= []).length < 50)
        person.leftOut.push({ label: `${label}, row ${row}`, value });
    }
  }

  private fill(person: Person, { row, values, isUnsubscribed, exportedId }: Draft) {
    const [ours = '', theirs = ''] = [person.values, values].map((one) =>
      textOf(one[this.kind.nameField]),
    );
    const isOtherName = Boolean(ours && theirs) && folded(ours) !== folded(theirs);
    if (!values.email && !phoneOf(values)) {
      this.findings.warn(
        'With no email address or phone, it is matched to a candidate by name alone.',
        row,
      );
    } else if (isOtherName) {
      const by =
        values.email && values.email === person.values.email ? 'email address' : 'phone number';
      this.findings.warn(
        `${quoted(theirs)} is taken to be ${quoted(ours)}, who has the same ${by}.`,
        row,
      );
    }
    person.exportedId ??= exportedId;
    if (!('id' in person)) {
      this.repeated++;
      if (
        isOtherName ||
        (values.notes && person.values.notes && values.notes !== person.values.notes)
      )
        this.setAside(person, row, values);
      person.values = { ...values, ...person.values };
      person.isUnsubscribed ||= isUnsubscribed;
    } else {
      if (isUnsubscribed) this.knownToUnsubscribe.add(person);
      const fills = Object.fromEntries(
        Object.entries(values).filter(([name]) => person.blanks.includes(name)),
      );
      const isGain = Object.keys(fills).length > 0;
      if (person.fills) this.repeated++;
      else if (isGain) this.updated.push(Object.assign(person, { row }));
      else this.unchanged++;
      if (!isGain) return;
      person.blanks = person.blanks.filter((name) => !(name in fills));
      person.fills = { ...person.fills, ...fills };
      person.values = { ...person.values, ...fills };
    }
    this.file(person);
  }
}
