import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { OpenBin } from '../../core/bin/open-bin.js';
import { ERASED, type Person } from '../../core/records/personal-data.js';
import { RecordRegistry } from '../../core/records/record-registry.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { ReadingTask } from '../../modules/candidates/resumes/reading.task.js';
import { Clock } from '../../platform/clock.js';
import type { OnProgress } from '../../platform/progress.js';
import { MentionFinder } from './mention-finder.js';
import { type OwnRows, goesAnyway } from './own-rows.js';
import { phoneKeysIn } from './patterns.js';
import type { FoundPerson } from './person.js';
import { type Place, placesOf } from './places.js';
import type { ErasureChoicesDto } from './privacy.dto.js';
import { keyIs, lockScanned, markTime, scan, type ScannedRow } from './scan.js';
import { tablesOf, type Table, type TextColumn, storing, touched } from './tables.js';

/** The rows that mentioned a person when every table was read. */
export interface Survey {
  finder: MentionFinder;
  tables: Table[];
  rows: ScannedRow[];
  /** From `markTime`, taken before the first row was read. */
  began: string;
  /** How many resumes could not be looked in, as they have yet to be read. */
  unreadResumes: number;
}

/** Finds and erases a person in text that belongs to other records. */
@Injectable()
export class MentionsService {
  constructor(
    private readonly clock: Clock,
    private readonly reading: ReadingTask,
    private readonly records: RecordRegistry,
    private readonly settings: SettingsService,
  ) {}

  /** The slow part, which takes no lock. */
  async survey(
    db: EntityManager,
    person: FoundPerson,
    onProgress: OnProgress,
    mostResumes?: number,
  ): Promise<Survey> {
    // Until a resume is read, nothing shows that it is theirs, or has them as a referee.
    let done = 0;
    const unreadResumes = await this.reading.readWaiting(
      person.candidateIds,
      (share) => onProgress((done = share / 2)),
      mostResumes,
    );
    const finder = await this.finderFor(db, person);
    const tables = await tablesOf(db, this.records.all);
    const began = await markTime(db);
    const rows = await read(db, tables, finder, {
      onProgress: (share) => onProgress(done + share * (1 - done)),
    });
    return { finder, tables, began, rows, unreadResumes };
  }

  /** Adds the rows of the bin that a transaction has been shown, which count as newly written. */
  async withBinned(tx: EntityManager, survey: Survey, bin: OpenBin): Promise<Survey> {
    const tables = survey.tables.filter(({ name }) => bin.shows(name));
    const options = { since: survey.began, onProgress: () => undefined };
    const rows = [...survey.rows, ...(await read(tx, tables, survey.finder, options))];
    const byKey = new Map(rows.map((row) => [`${row.table.name} ${row.key.join(' ')}`, row]));
    return { ...survey, rows: [...byKey.values()] };
  }

  /** Returns where they are mentioned, apart from in their own rows. */
  places(
    db: EntityManager,
    person: Person,
    { finder, rows }: Survey,
    own: OwnRows[],
  ): Promise<Place[]> {
    const mentions = rows.flatMap((row) => finder.find(row)).filter((one) => !goesAnyway(own, one));
    return placesOf(db, this.records.all, person, mentions);
  }

  /** Blanks them out of the surveyed rows, and of any that have been written since. */
  async erase(
    tx: EntityManager,
    person: FoundPerson,
    survey: Survey,
    choices: ErasureChoicesDto,
    onProgress: OnProgress,
  ): Promise<void> {
    const { tables } = survey;
    const finder = await this.finderFor(tx, person);
    // An edit or a merge since the survey may have given them details that it did not look for.
    const since = isDeepStrictEqual(finder.details, survey.finder.details)
      ? survey.began
      : undefined;
    const changed = await read(tx, tables, finder, {
      since,
      onProgress: (share) => onProgress(share / 2),
    });
    const found = [...survey.rows, ...changed].sort(
      (a, b) => tables.indexOf(a.table) - tables.indexOf(b.table),
    );

    const rows = new Map<string, ScannedRow>();
    for (const [at, row] of found.entries()) {
      const locked = await lockScanned(tx, row);
      if (locked) rows.set(`${row.table.record.table} ${row.key.join(' ')}`, locked);
      onProgress((1 + at / found.length) / 2);
    }
    const places = await this.places(
      tx,
      person,
      { ...survey, finder, rows: [...rows.values()] },
      [],
    );
    for (const place of places) {
      for (const row of new Set(place.mentions.map((one) => one.row))) {
        const mentions = place.mentions.filter((one) => one.row === row);
        const changes = new Map<TextColumn, unknown>();
        for (const { column, contact, name, isKept } of mentions) {
          const withName = name !== undefined && erasesName(place, column, choices);
          // One value may hold several mentions, and the one with a name erases the most.
          if (!isKept && (withName || (contact && !changes.has(column))))
            changes.set(column, finder.blank(row, column, withName));
        }
        await this.write(tx, row, changes);
      }
    }
  }

  /** The agency's own address and phone are in every message and proposal, and are nobody's personal data. */
  async finderFor(db: EntityManager, person: FoundPerson): Promise<MentionFinder> {
    const agency = await this.settings.get('business', db);
    const agencyPhones = phoneKeysIn(agency.phone);
    const details = {
      names: person.names.filter((name) => name !== ERASED && !isOneWordOf(name, person.names)),
      emails: person.emails.filter((email) => email !== agency.email),
      phones: person.phones.filter(
        (phone) => !phoneKeysIn(phone).some((key) => agencyPhones.includes(key)),
      ),
    };
    return new MentionFinder(details, person.staffDetails);
  }

  private async write(
    tx: EntityManager,
    { table, key }: ScannedRow,
    changes: Map<TextColumn, unknown>,
  ) {
    if (changes.size === 0) return;
    const parameters: unknown[] = [...key];
    const assignments = [...changes].map(([column, blanked]) => {
      const [sql, value] = storing(column, `$${parameters.length + 1}`, blanked);
      parameters.push(value);
      return `"${column.name}" = ${sql}`;
    });
    if (table.hasUpdatedAt) assignments.push(touched(parameters.push(this.clock.now())));
    await tx.query(
      `UPDATE ${table.name} row SET ${assignments.join(', ')} WHERE ${keyIs(table, '=', 1)}`,
      parameters,
    );
  }
}

/** A client may know them by a first name alone, which in other text could be anyone's. */
const isOneWordOf = (name: string, names: string[]) =>
  names.some((fuller) => {
    const words = fuller.toLowerCase().split(/\s+/);
    return words.length > 1 && words.includes(name.toLowerCase());
  });

/** Where staff have not chosen, a name goes from the bin, and near the person unless it is a namesake's own. */
function erasesName(
  { key, isNear, isDeleted = false }: Place,
  { content }: TextColumn,
  { eraseNameIn, keepNameIn }: ErasureChoicesDto,
) {
  if (keepNameIn?.includes(key)) return false;
  return eraseNameIn?.includes(key) === true || isDeleted || (isNear && content !== 'name');
}

async function read(
  db: EntityManager,
  tables: Table[],
  finder: MentionFinder,
  options: Parameters<typeof scan>[3],
) {
  const rows: ScannedRow[] = [];
  for await (const row of scan(db, tables, finder.details, options))
    if (finder.find(row).length > 0) rows.push(row);
  return rows;
}
