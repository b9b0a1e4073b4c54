/** What a list's `q` looks in. The listed row's alias is `row`. */
import type { AccessLevel } from '../../../shared/permissions.js';
import type { Needle } from './needles.js';
import type { Bind } from './statement.js';

export type Match = 'substring' | 'skipping';

export interface Reader {
  id: number;
  level: AccessLevel;
}

export interface Fields {
  text: string[];
  phones?: string[];
  index?: {
    /** Folded texts with a trigram index, which between them hold the fields. */
    texts: string[];
    /** Whether they hold nothing else, so that a match in them needs no second look. */
    isExact: boolean;
    /** Words that a field may have, though they do not. */
    lacks?: string;
  };
}

/** Text that other tables hold on a record, such as its notes. */
export interface Source {
  /** SQL for the rows that a reader may see, with `id`, `label`, `text` and each of `owners`.
   * `isByWords` says that they will be found by their words alone, and not by a record. */
  rows: (reader: Reader, isByWords: boolean) => string;
  /** The columns that say which records a row belongs to. */
  owners: string[];
  /** A condition on one of those rows, `part`. By default, its column `folded` has the needle. */
  has?: (needle: Needle, bind: Bind) => string;
}

export interface Attached {
  source: Source;
  owner: string;
  /** The row's property that `owner` is compared with, if not `id`. */
  by?: string;
  /** It is the row's own text, so a short word is found even inside a longer one. */
  isOwn?: boolean;
}

export interface SearchSpec extends Fields {
  /** SQL that selects the index's `lacks`, as `words`. */
  unindexed?: string;
  /** A field whose matches come before all others. */
  name?: string;
  /** For long texts, in which skipped characters would match almost anything, slowly. */
  isSubstringOnly?: boolean;
  /** A column that holds another record's id, and how that one is searched, as `other`. */
  related?: { id: string; table: string; name: string; isIndexed?: boolean };
  /** Searched without skipping characters. A list that has any gives passages. */
  attached?: Attached[];
  /** The properties of a row that a passage can come from. A list itself shows those that are not long. */
  quoted?: { property: string; isLong: boolean }[];
}
