import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DeletedRecord } from '../../core/bin/bin.entities.js';
import { Bin } from '../../core/bin/bin.service.js';
import type { OpenBin } from '../../core/bin/open-bin.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/http/errors.js';
import { PEOPLE } from '../record-routes.js';
import { MentionsService } from './mentions.service.js';
import { type Details, prefilterFor, wordQueryFor } from './patterns.js';
import { findPerson, type FoundPerson, type PersonKind } from './person.js';

/** What a request starts from when its person is deleted. The route's id is then that of the entry. */
export const DELETED = { noun: 'deleted', path: 'api/admin/deleted-records' } as const;
export type RequestKind = PersonKind | typeof DELETED;

export interface Found {
  person: FoundPerson;
  /** The record that the request is about. */
  kind: PersonKind;
  id: number;
  bin: OpenBin;
}

const BATCH = 2_000;

/** iCalendar breaks long lines anywhere, even inside an address. */
const MAY_MENTION = `
  SELECT max(id) AS last, coalesce(array_agg(DISTINCT entry_id) FILTER (
      WHERE (SELECT replace(string_agg(value, chr(1)), E'\\r\\n ', '') FROM jsonb_each_text(data)) COLLATE "C" ~* $2
        OR CASE WHEN table_name = 'resumes' THEN (data ->> 'words')::tsvector @@ $3::tsquery END), '{}') AS ids
  FROM (SELECT id, entry_id, table_name, data FROM deleted_rows WHERE id > $1 ORDER BY id LIMIT ${BATCH}) batch`;

/** Extends a privacy request to deleted records that could still be restored. */
@Injectable()
export class BinnedService {
  constructor(
    private readonly db: EntityManager,
    private readonly bin: Bin,
    private readonly mentions: MentionsService,
  ) {}

  /** Finds a person, and shows the transaction each entry in the bin that has anything on them. */
  async find(tx: EntityManager, start: RequestKind, startId: number): Promise<Found> {
    const bin = await this.bin.open(tx);
    const { kind, id } =
      start.noun === 'deleted' ? await showEntry(tx, bin, startId) : { kind: start, id: startId };
    let sought: Details | undefined;
    // An entry may give them another address or phone, so it looks until nothing is new.
    for (;;) {
      const person = await findPerson(tx, kind, id);
      const { details } = await this.mentions.finderFor(tx, person);
      const entryIds = [
        ...(isDeepStrictEqual(details, sought) ? [] : await entriesMentioning(tx, details)),
        ...(await bin.contents.entriesReferringTo('leads', person.leadIds)),
        ...(await bin.contents.entriesReferringTo('candidates', person.candidateIds)),
      ];
      sought = details;
      if (!(await bin.show(entryIds))) return { person, kind, id, bin };
    }
  }

  /** Runs work that only reads, in a transaction that sees those entries. */
  read<T>(
    start: RequestKind,
    id: number,
    work: (tx: EntityManager, found: Found) => Promise<T> | T,
  ): Promise<T> {
    return inTransaction(
      this.db,
      async (tx) => {
        const found = await this.find(tx, start, id);
        const result = await work(tx, found);
        await found.bin.hide();
        return result;
      },
      { isolation: 'REPEATABLE READ' },
    );
  }

  person(start: RequestKind, id: number): Promise<FoundPerson> {
    return this.read(start, id, (_tx, { person }) => person);
  }
}

async function showEntry(tx: EntityManager, bin: OpenBin, id: number) {
  const entry = await tx.findOneBy(DeletedRecord, { id });
  const kind = PEOPLE.find(({ noun }) => noun === entry?.kind);
  if (!entry || !kind) throw notFound('deleted lead or candidate');
  await bin.show([id]);
  return { kind, id: entry.recordId };
}

async function entriesMentioning(tx: EntityManager, details: Details) {
  const found: number[] = [];
  for (let after: number | null = 0; after !== null;) {
    const [batch]: [{ last: number | null; ids: number[] }] = await tx.query(MAY_MENTION, [
      after,
      prefilterFor(details),
      wordQueryFor(details),
    ]);
    found.push(...batch.ids);
    after = batch.last;
  }
  return found;
}
