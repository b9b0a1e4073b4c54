import type { EntityManager } from 'typeorm';
import { maySkip, rowsWith, type Table } from './fields.js';
import { type Needle, type Needles, needlesFor, spellingsOf } from './needles.js';
import type { Attached, Match, Reader, SearchSpec, Source } from './search-spec.js';
import {
  anyOf,
  type Bind,
  NOT_ALPHANUMERIC,
  runShaped,
  runStatement,
  within,
} from './statement.js';

/** The ids that have a needle, by the column that they are from. */
type Owners = Partial<Record<string, number[] | null>>;

/** Past this many words, the rest are checked row by row. */
const MOST_LOOKED_UP = 3;

/** One search by one reader. Lists that share it share what it has looked up. */
export class Search {
  private readonly asked = new Map<string, Promise<unknown>>();
  private readonly found = new Map<string, Owners>();
  private readonly sources: Source[] = [];

  private constructor(
    readonly db: EntityManager,
    readonly needles: Needles,
    private readonly reader?: Reader,
  ) {}

  static async for(db: EntityManager, q: string, reader?: Reader): Promise<Search> {
    return new Search(db, await needlesFor(db, q), reader);
  }

  /** With no reader, nothing is known to be theirs to see. */
  attachedTo(spec: SearchSpec): Attached[] {
    return this.reader ? (spec.attached ?? []) : [];
  }

  /** SQL for a source's rows that have a needle, as `part`. */
  partsWith({ source, isOwn }: Attached, needle: Needle, bind: Bind, isByWords = false): string {
    const isShort = !isOwn && /^[a-z\d]{1,2}$/.test(needle.folded);
    const edge = `[${NOT_ALPHANUMERIC}]`;
    const has =
      source.has?.(needle, bind) ??
      (isShort
        ? `part.folded ~ ${bind(`(^|${edge})${needle.folded}(${edge}|$)`)}`
        : anyOf(spellingsOf(needle).map((one) => `part.folded LIKE ${bind(within(one))}`)));
    return `(${source.rows(this.reader as Reader, isByWords)}) part WHERE ${has}`;
  }

  /**
   * Asks first which records have each word elsewhere, or with skipped characters. With the ids in
   * hand, PostgreSQL can combine the indexes for all the words, and read only the rows that match.
   */
  async lookUp(attached: Attached[], own: Table, related: Table | undefined, match: Match) {
    const { wanted, excluded, phrase } = this.needles;
    const whole = phrase ? [phrase] : [];
    const longest = [...wanted, ...excluded]
      .filter(({ folded }) => folded.length > 2)
      .sort((a, b) => b.folded.length - a.folded.length)
      .slice(0, MOST_LOOKED_UP);
    const questions = new Map<string, (bind: Bind) => string>();
    const askOf = (table: Table, needle: Needle) =>
      questions.set(tableKey(table, needle, match), (bind) =>
        ownersIn(['id'], rowsWith(table, needle, match, bind)),
      );
    // Skips are slow to look up. The rows that have the rarest word are checked for the others.
    const [rarest] = longest
      .filter((needle) => maySkip(needle, match))
      .sort((a, b) => this.timesFound(attached, a) - this.timesFound(attached, b));
    for (const needle of [...longest, ...whole]) {
      for (const one of attached) {
        questions.set(this.keyOf(one.source, needle), (bind) =>
          ownersIn(one.source.owners, this.partsWith(one, needle, bind, true)),
        );
      }
      const isAsked = needle === rarest || (needle === phrase && maySkip(needle, match));
      if (own.fields.index && isAsked) askOf(own, needle);
    }
    if (related) for (const needle of [...wanted, ...excluded, ...whole]) askOf(related, needle);

    const unasked = [...questions].filter(([key]) => !this.asked.has(key));
    if (unasked.length > 0) {
      const answered = this.ask(unasked, match === 'substring' && this.isOrdinary());
      for (const [key] of unasked) this.asked.set(key, answered);
    }
    await Promise.all([...questions.keys()].map(async (key) => this.asked.get(key)));
  }

  /** Undefined if the needle was not looked up. */
  ownersOf({ source, owner }: Attached, needle: Needle): number[] | undefined {
    const owners = this.found.get(this.keyOf(source, needle));
    return owners && (owners[owner] ?? []);
  }

  /** Undefined if the needle was not looked up. */
  idsIn(table: Table, needle: Needle, match: Match): number[] | undefined {
    const owners = this.found.get(tableKey(table, needle, match));
    return owners && (owners.id ?? []);
  }

  /** By the search for substrings, which comes first. */
  private timesFound(attached: Attached[], needle: Needle) {
    return attached.reduce((sum, one) => sum + (this.ownersOf(one, needle)?.length ?? 0), 0);
  }

  /** Nearly every search is one or two plain words, and planning its look-ups would be most of their cost. */
  private isOrdinary() {
    const all = [...this.needles.wanted, ...this.needles.excluded];
    return all.length <= 2 && all.every(({ folded, digits }) => !digits && /[a-z]{3}/.test(folded));
  }

  private async ask(questions: [key: string, write: (bind: Bind) => string][], isShaped: boolean) {
    const [row] = await (isShaped ? runShaped : runStatement)<{ answers: Owners[] }>(
      this.db,
      (bind) => `SELECT ARRAY[${questions.map(([, write]) => write(bind)).join(', ')}] AS answers`,
    );
    for (const [at, [key]] of questions.entries()) this.found.set(key, row?.answers[at] ?? {});
  }

  private keyOf(source: Source, { text }: Needle) {
    if (!this.sources.includes(source)) this.sources.push(source);
    return `${this.sources.indexOf(source)} ${text}`;
  }
}

const tableKey = ({ table, alias }: Table, needle: Needle, match: Match) =>
  `${table} ${alias} ${maySkip(needle, match)} ${needle.text}`;

const ownersIn = (columns: string[], rows: string) =>
  `(SELECT json_build_object(${columns
    .map((column) => `'${column}', array_agg(${column}) FILTER (WHERE ${column} IS NOT NULL)`)
    .join(', ')}) FROM ${rows})`;
