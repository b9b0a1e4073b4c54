/** A three-way merge of a form's values: what it opened with, what is typed, and what is saved. */
type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isBlank = (value: unknown) => (value ?? '') === '' || value === false;
const namesIn = (one: Fields, other: Fields) => Object.keys({ ...one, ...other });

/** Inputs and the API spell an empty value in different ways, which all count as one. */
export function isSame(one: unknown, other: unknown): boolean {
  if (!isFields(one) || !isFields(other)) return one === other || (isBlank(one) && isBlank(other));
  if (isList(one) && isList(other) && one.length !== other.length) return false;
  return namesIn(one, other).every((name) => isSame(one[name], other[name]));
}

/** Keeps the changes of both sides. Where both changed one value, `mine` wins. */
export function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  if (isList(base) && isList(mine) && isList(theirs)) return mergeLists(base, mine, theirs);
  if (!isFields(base) || !isFields(mine) || !isFields(theirs)) return mine;
  return Object.fromEntries(
    namesIn(theirs, mine).map((name) => [name, merge(base[name], mine[name], theirs[name])]),
  );
}

const ADDED = Number.MAX_SAFE_INTEGER;

function likeness(one: unknown, other: unknown): number {
  if (isSame(one, other)) return Number.MAX_SAFE_INTEGER;
  if (!isFields(one) || !isFields(other)) return 0;
  const isShared = (name: string) => !isBlank(one[name]) && isSame(one[name], other[name]);
  return Object.keys(one).filter(isShared).length;
}

/** Where each entry was in `base`. Entries have no ids, so the most alike are paired first. */
function originsOf(list: unknown[], base: unknown[]): number[] {
  const pairs = list
    .flatMap((entry, at) => base.map((old, from) => ({ at, from, score: likeness(entry, old) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const origins = list.map(() => ADDED);
  for (const { at, from } of pairs) {
    if (origins[at] === ADDED && !origins.includes(from)) origins[at] = from;
  }
  return origins;
}

function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const [myOrigins, theirOrigins] = [originsOf(mine, base), originsOf(theirs, base)];
  const didReorder = myOrigins.some((from, at) => from < (myOrigins[at - 1] ?? 0));
  const sides = [
    mine.map((entry, at) => ({ entry, from: myOrigins[at] ?? ADDED })),
    theirs.map((entry, at) => ({ entry, from: theirOrigins[at] ?? ADDED })),
  ];
  const [leading = [], following = []] = didReorder ? sides : sides.reverse();
  const missing = following.filter(
    ({ entry, from }) =>
      !leading.some((led) => led.from === from && (from !== ADDED || isSame(led.entry, entry))),
  );
  return [...leading, ...missing].flatMap(({ entry, from }) => {
    if (from === ADDED) return [entry];
    const [myPlace, theirPlace] = [myOrigins.indexOf(from), theirOrigins.indexOf(from)];
    if (myPlace < 0) return [];
    // They removed it, which must not take along what has been typed in it here.
    if (theirPlace < 0) return isSame(entry, base[from]) ? [] : [entry];
    return [merge(base[from], mine[myPlace], theirs[theirPlace])];
  });
}
