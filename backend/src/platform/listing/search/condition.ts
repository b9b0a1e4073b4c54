/** The search rule, as a condition on a list's rows and a rank for each that meets it. */
import { snakeCase } from '../../database/naming.js';
import { runPrepared } from '../../database/prepared.js';
import { foldedSql, inFields, maySkip } from './fields.js';
import type { Needle } from './needles.js';
import type { Fields, Match, SearchSpec } from './search-spec.js';
import type { Search } from './search.js';
import { allOf, anyOf, isAmong, newParameters, within } from './statement.js';

/** Lower comes first. */
export const RANKS = { name: 0, phrase: 1, attachedPhrase: 2, fields: 3, anywhere: 4 };

const relatedTable = ({ id, table, name, isIndexed }: NonNullable<SearchSpec['related']>) => ({
  id,
  table,
  alias: 'other',
  fields: {
    text: [name],
    index: isIndexed ? { texts: ['other.search_text'], isExact: false } : undefined,
  },
});

async function fieldsOf({ db }: Search, spec: SearchSpec): Promise<Fields> {
  if (!spec.index || !spec.unindexed) return spec;
  const [row] = await runPrepared<{ words: string }>(db, spec.unindexed);
  return { ...spec, index: { ...spec.index, lacks: row?.words } };
}

/** Undefined if nothing can match. */
export async function conditionFor(search: Search, table: string, spec: SearchSpec, match: Match) {
  const { wanted, excluded, phrase, literal } = search.needles;
  const whole = phrase ?? wanted[0];
  const isSkipping = match === 'skipping';
  const skips = [...wanted, ...(phrase ? [phrase] : [])].some((one) => maySkip(one, match));
  if (isSkipping && (spec.isSubstringOnly || !skips)) return undefined;
  const own = { table, alias: 'row', fields: await fieldsOf(search, spec) };
  const related = spec.related && relatedTable(spec.related);
  await search.lookUp(search.attachedTo(spec), own, related, match);

  const { parameters, bind } = newParameters();
  function inOwn(needle: Needle) {
    const ids = search.idsIn(own, needle, match);
    return anyOf([
      ids ? isAmong('row.id', ids, bind) : inFields(own.fields, needle, match, bind),
      related && isAmong(related.id, search.idsIn(related, needle, match) ?? [], bind),
    ]);
  }
  function inAttached(needle: Needle) {
    const idsBy = new Map<string, number[]>();
    const rowByRow = search.attachedTo(spec).map((attached) => {
      const id = `row.${snakeCase(attached.by ?? 'id')}`;
      const owners = search.ownersOf(attached, needle);
      if (owners) idsBy.set(id, owners.concat(idsBy.get(id) ?? []));
      return (
        !owners &&
        `EXISTS (SELECT FROM ${search.partsWith(attached, needle, bind)} AND part.${attached.owner} = ${id})`
      );
    });
    return anyOf([...[...idsBy].map(([id, owners]) => isAmong(id, owners, bind)), ...rowByRow]);
  }
  const has = (needle: Needle) => anyOf([inOwn(needle), inAttached(needle)]);

  // The whole phrase has a larger allowance of skips than its words have, and may skip a space.
  const hasWanted = anyOf([allOf(wanted.map(has)), isSkipping && phrase && inOwn(phrase)]);
  const sql = anyOf([
    allOf([hasWanted, ...excluded.map((needle) => `${has(needle)} IS NOT TRUE`)]),
    !isSkipping && literal && inFields(own.fields, literal, match, bind),
  ]);

  // One word's matches are all alike if it can only be in the fields, as when it skips.
  if (!whole || (!phrase && (isSkipping || !spec.attached)))
    return { sql, rank: String(RANKS.phrase), parameters };
  const ranks: [string | false | undefined, number][] = [
    [spec.name && `${foldedSql(spec.name)} LIKE ${bind(within(whole.folded))}`, RANKS.name],
    [inOwn(whole), RANKS.phrase],
    [phrase ? inAttached(phrase) : 'true', RANKS.attachedPhrase],
    [phrase && !isSkipping && allOf(wanted.map(inOwn)), RANKS.fields],
  ];
  const cases = ranks.flatMap(([when, rank]) => (when ? [`WHEN ${when} THEN ${rank}`] : []));
  return { sql, rank: `CASE ${cases.join(' ')} ELSE ${RANKS.anywhere} END`, parameters };
}
