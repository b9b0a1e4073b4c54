import type { EntityManager } from 'typeorm';
import { areClearlyDifferent } from '../../modules/candidates/names.js';
import type { Layout } from '../imports/columns.js';
import type { Draft } from '../imports/drafts.js';
import type { Findings } from '../imports/findings.js';
import type { Known, Plan } from '../imports/plan.js';
import type { ArchiveFile } from './archive.entities.js';
import { type Pair, Pairing } from './pairing.js';

type Person = Draft | Known;

const SHARED = 'A client can see this candidate, so their details are left as they are.';
const MISSING = 'The file that it names is not among the zip’s resumes.';

const nameOf = ({ values: { fullName } }: Person) => (typeof fullName === 'string' ? fullName : '');

/** Takes out of a plan whatever it would fill in on a candidate whom a client can see. */
export async function spareShared(
  tx: EntityManager,
  { updated }: Plan,
  findings: Findings,
): Promise<void> {
  const shared = await tx.query<{ id: number }[]>(
    'SELECT candidate_id AS id FROM matches WHERE candidate_id = ANY($1) AND shared_at IS NOT NULL',
    [updated.map(({ id }) => id)],
  );
  const ids = new Set(shared.map(({ id }) => id));
  for (const person of updated.filter(({ id }) => ids.has(id))) {
    const { notes, ...seen } = person.fills ?? {};
    if (Object.keys(seen).length > 0) findings.warn(SHARED, person.row);
    person.fills = notes ? { notes } : {};
    if (!notes && !person.furtherNotes?.length) updated.splice(updated.indexOf(person), 1);
  }
}

/** The files of a zip that a spreadsheet's rows name. */
export class NamedFiles {
  private constructor(
    private readonly pairs: (Pair<Person> & { fileId: number })[],
    /** The headings of the columns that name files. */
    readonly columns: string[],
  ) {}

  static async find(
    files: Pick<ArchiveFile, 'id' | 'path'>[],
    plan: Plan,
    { sheet, headings, mapping }: Layout,
    findings: Findings,
  ): Promise<NamedFiles> {
    const people = new Map([
      ...plan.created.map((one) => [one.row, one] as const),
      ...plan.matched,
    ]);
    const pairing = new Pairing<Person>(
      files.map(({ path }) => path),
      headings,
    );
    const nameColumns = ['fullName', 'firstName', 'lastName'].map((field) =>
      mapping.indexOf(field),
    );
    for await (const { rows } of sheet.batches()) {
      for (const { number, cells } of rows) {
        const person = people.get(number);
        const written = nameColumns
          .map((column) => cells[column] ?? '')
          .join(' ')
          .trim();
        // A row that has someone else's address must not hand them its resume.
        const isTheirs =
          person &&
          ((person.row === number && !('id' in person)) ||
            !written ||
            !areClearlyDifferent(nameOf(person), written));
        if (isTheirs) pairing.add({ number, person, name: nameOf(person), cells });
      }
    }
    for (const column of pairing.fileColumns) findings.columnsInUse.add(column);
    for (const row of pairing.rowsMissingFiles) findings.warn(MISSING, row);
    return new NamedFiles(
      files.flatMap(({ id, path }) => {
        const pair = pairing.rowOf(path);
        return pair ? { ...pair, fileId: id } : [];
      }),
      [...pairing.fileColumns].map((column) => headings[column] ?? '').filter(Boolean),
    );
  }

  get count(): number {
    return this.pairs.length;
  }

  /** Once the rows have been written. */
  async save(tx: EntityManager): Promise<void> {
    const pairs = this.pairs.map(({ person, ...pair }) => ({
      ...pair,
      candidateId: 'id' in person ? person.id : person.createdId,
    }));
    await tx.query(
      `UPDATE archive_files file SET candidate_id = candidates.id, sheet_row = pair.row, is_listed = "isListed"
       FROM json_to_recordset($1) AS pair ("fileId" integer, "candidateId" integer, "row" integer, "isListed" boolean)
       JOIN candidates ON candidates.id = "candidateId" WHERE file.id = "fileId"`,
      [JSON.stringify(pairs)],
    );
  }
}
