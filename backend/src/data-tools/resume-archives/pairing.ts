/** Works out which row of a spreadsheet each file of a zip belongs to. It needs no database. */
import { unescape } from 'node:querystring';
import { wordsIn } from './file-names.js';

export interface PersonRow<Person> {
  number: number;
  /** The same for rows that are about one person. */
  person: Person;
  name: string;
  cells: string[];
}

export interface Pair<Person> {
  row: number;
  person: Person;
  /** Whether a cell names the file. Otherwise the file's name has the row's id or name. */
  isListed: boolean;
}

const FILE_HEADING = /\b(resumes?|cvs?|files?|filenames?|attachments?|documents?)\b/;
const ID_HEADING =
  /^((candidate|applicant|application|person|contact|record|profile|external) ?)?(id|ref|reference|key)( (no|number))?$|^(candidate|applicant) (no|number)$/;
const DOCUMENT = /\.(pdf|docx?|rtf|odt|txt|jpe?g|png|heic|webp)$/;
const ENDING = /\.[a-z]\w{1,4}$/;
/** A shorter id could be a year or a copy's number, unless the name starts with it. */
const TELLING_ID = 5;
const MOST_WORDS = 8;

const partsOf = (path: string) =>
  path
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .split(/[\\/]/)
    .map((part) => part.trim());

class Index<Value> extends Map<string, Value[]> {
  add(key: string, value: Value) {
    const values = this.get(key);
    if (values) values.push(value);
    else if (key) this.set(key, [value]);
  }

  all(keys: string[]) {
    return keys.flatMap((key) => this.get(key) ?? []);
  }
}

/** Every run of a text's words. */
function phrasesIn(text: string) {
  const words = wordsIn(text).split(' ').slice(0, 30);
  return words.flatMap((_, from) =>
    words.slice(from, from + MOST_WORDS).map((__, more) => words.slice(from, from + more + 1)),
  );
}

const idKey = (words: string[]) => words.map((word) => word.replace(/^0+(?=\d)/, '')).join(' ');

/** Whole or without middle names, either way round, however the words are run together. */
function nameKeys(name: string) {
  const [first = '', ...rest] = name
    .split(/[\s,]+/)
    .map((word) => wordsIn(word).replaceAll(' ', ''))
    .filter(Boolean);
  const last = rest.at(-1);
  if (!last) return [];
  const given = first + rest.slice(0, -1).join('');
  return [
    ...new Set([given + last, last + given, first + last, last + first, rest.join('') + first]),
  ];
}

/** Returns a test of whether a path has one of these full names. */
export function hasNameOf(names: string[]): (path: string) => boolean {
  const keys = names.flatMap(nameKeys);
  return (path) => {
    // A quick look first, as reports can have tens of thousands of lines.
    const letters = wordsIn(path).replaceAll(' ', '');
    if (!keys.some((key) => letters.includes(key))) return false;
    const phrases = path.split('/').flatMap(phrasesIn);
    return phrases.some((phrase) => keys.includes(phrase.join('')));
  };
}

const onlyPersonIn = <Person>([first, ...others]: Pair<Person>[]) =>
  others.every(({ person }) => person === first?.person) ? first : undefined;

export class Pairing<Person> {
  /** Columns that have named a file. */
  readonly fileColumns = new Set<number>();
  /** Rows that name a document which is not in the zip. */
  readonly rowsMissingFiles: number[] = [];

  /** By each ending of a path: `cv.pdf`, `12/cv.pdf`, `export/12/cv.pdf`. */
  private readonly byEnding = new Index<string>();
  private readonly listed = new Index<Pair<Person>>();
  private readonly byId = new Index<Pair<Person>>();
  private readonly byName = new Index<Pair<Person>>();
  private readonly headings: string[];

  constructor(paths: string[], headings: string[]) {
    this.headings = headings.map(wordsIn);
    for (const path of new Set(paths)) {
      const parts = partsOf(path);
      for (const from of parts.keys()) {
        const ending = parts.slice(from).join('/');
        this.byEnding.add(ending, path);
        if (ENDING.test(ending)) this.byEnding.add(ending.replace(ENDING, ''), path);
      }
    }
  }

  add({ number: row, person, name, cells }: PersonRow<Person>): void {
    const suggested = { row, person, isListed: false };
    for (const key of nameKeys(name)) this.byName.add(key, suggested);
    let isMissing = false;
    for (const [column, cell] of cells.entries()) {
      const heading = this.headings[column] ?? '';
      if (ID_HEADING.test(heading)) this.byId.add(idKey(wordsIn(cell).split(' ')), suggested);
      const isForFiles = FILE_HEADING.test(heading);
      const found = this.filesIn(cell.slice(0, 2_000), isForFiles);
      if (found.length > 0) this.fileColumns.add(column);
      else isMissing ||= isForFiles && DOCUMENT.test(cell.trim().toLowerCase());
      // Many folders may each have a `Resume.pdf`, and then that name alone says nothing.
      for (const [path = ''] of found.filter(({ length }) => length === 1))
        this.listed.add(path, { row, person, isListed: true });
    }
    if (isMissing) this.rowsMissingFiles.push(row);
  }

  /** Nothing unless the signs agree on one person. */
  rowOf(path: string): Pair<Person> | undefined {
    const parts = path
      .replace(/\.\w+$/, '')
      .split('/')
      .slice(-3);
    const ids = parts.flatMap((part, at) => {
      const words = wordsIn(part);
      const isFolder = at < parts.length - 1;
      const isTelling = (id: string) =>
        id.length >= TELLING_ID ||
        id === words ||
        (`${words} `.startsWith(`${id} `) && !(isFolder && /^(19|20)\d\d$/.test(id)));
      return phrasesIn(part)
        .filter((phrase) => isTelling(phrase.join(' ')))
        .map(idKey);
    });
    const byName = this.byName.all(parts.flatMap(phrasesIn).map((phrase) => phrase.join('')));
    const byId = this.byId.all(ids);
    const agreed = byId.filter((one) => byName.some(({ person }) => person === one.person));
    const suggested = byId.length > 0 && byName.length > 0 ? agreed : [...byId, ...byName];
    return onlyPersonIn(this.listed.get(path) ?? []) ?? onlyPersonIn(suggested);
  }

  /** A cell may hold a path on another computer, a link, or several names. Returns the files that fit each. */
  private filesIn(cell: string, isForFiles: boolean): string[][] {
    if (!isForFiles && !cell.includes('.')) return [];
    const find = (text: string) => {
      const parts = partsOf(text);
      if (!isForFiles && !DOCUMENT.test(parts.at(-1) ?? '')) return undefined;
      const endings = parts.slice(-6).map((_, from, last) => last.slice(from).join('/'));
      return endings.map((ending) => this.byEnding.get(ending)).find(Boolean);
    };
    const named = (text: string) => find(text) ?? find(unescape(text.replace(/\?.*/, '')));
    return cell
      .split(/[\n|;]|(?<=\.\w{3,4}),/)
      .map(named)
      .filter((paths) => paths !== undefined);
  }
}
