/** Decides, for each row, whether it is someone new or fills in someone known. */
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import type { ImportKind } from '../../core/records/record-definition.js';
import { inBatches } from './batches.js';
import { type Draft, keep, type Values } from './drafts.js';
import { type Findings, quoted } from './findings.js';
import { findKnown, noteKeyOf, notesOf, phoneOf, unsubscribedAmong } from './known-people.js';
import { type Changes, folded, type Known, textOf } from './outcome.js';

export type { Known };

type Person = Draft | Known;

export class Plan implements Changes {
  readonly created: Draft[] = [];
  readonly updated: Known[] = [];
  readonly unsubscribed: string[] = [];
  repeated = 0;
  unchanged = 0;
  /** Who each row is about, for the rows that are not among `created`. */
  readonly matched = new Map<number, Person>();

  /** Addresses that have unsubscribed, before this file or on an earlier row. */
  private readonly optedOut = new Set<string>();
  /** The notes that known people have, as `notesOf` gives them. */
  private readonly notes = new Set<string>();
  private readonly people = new Map<string, Person[]>();
  private readonly loaded = new Set<number>();

  constructor(
    private readonly kind: ImportKind,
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
    // It is as large as the rows, and the writing does not need it.
    this.people.clear();
  }

  private async load(tx: EntityManager, drafts: Draft[]) {
    const found = await findKnown(tx, this.kind, drafts);
    for (const person of found) {
      if (!this.loaded.has(person.id)) this.file(person);
      this.loaded.add(person.id);
    }
    if (drafts.some(({ values }) => values.notes)) {
      const ids = found.map(({ id }) => id);
      for (const note of await notesOf(tx, this.kind, ids)) this.notes.add(note);
    }
    if (drafts.some(({ isUnsubscribed }) => isUnsubscribed)) {
      const addresses = [...drafts, ...found].map(({ values }) => textOf(values.email));
      for (const address of await unsubscribedAmong(tx, addresses)) this.optedOut.add(address);
    }
  }

  /** Returns whether that is news. A candidate may have no address. */
  private unsubscribe({ email }: Values) {
    if (typeof email !== 'string' || this.optedOut.has(email)) return false;
    this.optedOut.add(email);
    this.unsubscribed.push(email);
    return true;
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
      if (draft.isUnsubscribed) this.unsubscribe(draft.values);
    } else if (draft.isUnsubscribed && draft.values.email) {
      // It is kept by address, and so holds if they become a lead later.
      if (!this.unsubscribe(draft.values)) this.unchanged++;
    } else {
      this.findings.skip(draft.row, 'It has no name.');
    }
  }

  /** What a second row says differently goes into the new record's history, so it is not lost. */
  private setAside(person: Draft, row: number, values: Values) {
    for (const { name, label } of this.kind.fields) {
      const [kept, value] = [person.values[name], values[name]];
      if (typeof value === 'string' && name !== 'notes' && kept !== undefined && kept !== value)
        keep(person, { label: `${label}, row ${row}`, value });
    }
  }

  private fill(person: Person, draft: Draft) {
    const { row, values, exportedId } = draft;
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
    if ('id' in person) this.fillKnown(person, draft);
    else this.fillNew(person, draft, isOtherName);
    this.file(person);
  }

  private fillNew(person: Draft, { row, values, isUnsubscribed }: Draft, isOtherName: boolean) {
    this.repeated++;
    const [note, first] = [textOf(values.notes), textOf(person.values.notes)];
    const isOtherNote = Boolean(note && first) && note !== first;
    if (isOtherName || isOtherNote) this.setAside(person, row, values);
    if (isOtherNote && this.isNewNote(`row ${person.row}`, note))
      (person.furtherNotes ??= []).push(note);
    person.values = { ...values, ...person.values };
    person.isUnsubscribed ||= isUnsubscribed;
    if (person.isUnsubscribed) this.unsubscribe(person.values);
  }

  private fillKnown(person: Known, { row, values, isUnsubscribed }: Draft) {
    const note = textOf(values.notes);
    const isNewNote = Boolean(note) && this.isNewNote(person.id, note);
    const fills = Object.fromEntries(
      Object.entries(values).filter(
        ([name]) => person.blanks.includes(name) && (name !== 'notes' || isNewNote),
      ),
    );
    person.values = { ...person.values, ...fills };
    const unsubscribes = Boolean(isUnsubscribed) && this.unsubscribe(person.values);
    const isGain = Object.keys(fills).length > 0 || isNewNote || unsubscribes;
    if (person.fills) this.repeated++;
    else if (isGain) this.updated.push(Object.assign(person, { row }));
    else this.unchanged++;
    if (!isGain) return;
    person.blanks = person.blanks.filter((name) => !(name in fills));
    person.fills = { ...person.fills, ...fills };
    person.isUnsubscribed ||= unsubscribes;
    if (isNewNote && !fills.notes) (person.furtherNotes ??= []).push(note);
  }

  private isNewNote(owner: number | string, note: string) {
    const key = `${owner} ${noteKeyOf(note)}`;
    return !this.notes.has(key) && Boolean(this.notes.add(key));
  }
}
