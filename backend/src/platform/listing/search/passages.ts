/** Says where each row of a page matched. */
import type { ObjectLiteral } from 'typeorm';
import { fieldLabel } from '../../../shared/field-labels.js';
import { hasPattern, patternOf } from '../../../shared/search.js';
import { excerptOf } from './excerpt.js';
import { maySkip, SEPARATOR } from './fields.js';
import type { Needle } from './needles.js';
import type { SearchPassageDto } from './passage.dto.js';
import type { Attached, Match, SearchSpec } from './search-spec.js';
import type { Search } from './search.js';
import { type Bind, isAmong, runStatement } from './statement.js';

/** The most words that are traced, and so the most passages that a row has. */
const MOST_WORDS = 4;

interface Text {
  label: string;
  text: string;
  /** A field that a list shows anyway. */
  isListed?: boolean;
}

interface Hit {
  row: ObjectLiteral;
  /** What no passage shows yet. */
  unexplained: Needle[];
  passages: SearchPassageDto[];
}

/** Sets `passages` on each row that matched in more than a list shows, or with `inFull`, on all. */
export async function addPassages(
  search: Search,
  spec: SearchSpec,
  rows: ObjectLiteral[],
  { match, inFull }: { match: Match; inFull?: boolean },
): Promise<void> {
  if (!spec.attached) return;
  const { wanted, phrase } = search.needles;
  const words = wanted.slice(0, MOST_WORDS);
  const needles = phrase ? [phrase, ...words] : words;
  const patterns = new Map(needles.map((one) => [one, patternOf(one.text, maySkip(one, match))]));
  const marked = [...patterns.values()];
  const tests = new Map([...patterns].map(([one, pattern]) => [one, new RegExp(pattern, 'u')]));
  const shows = (text: string, needle: Needle) => hasPattern(text, tests.get(needle) as RegExp);

  function explain(hit: Hit, needle: Needle, texts: Text[]) {
    const found = hit.unexplained.includes(needle) && texts.find(({ text }) => shows(text, needle));
    if (!found) return;
    const isWanted = inFull || !found.isListed;
    const passage = isWanted ? excerptOf(found, patterns.get(needle) ?? '', marked) : undefined;
    if (passage && !hit.passages.some(({ text }) => text === passage.text))
      hit.passages.push(passage);
    const { text } = passage ?? found;
    hit.unexplained = needle === phrase ? [] : hit.unexplained.filter((one) => !shows(text, one));
  }

  const hits: Hit[] = rows.map((row) => ({ row, unexplained: needles, passages: [] }));
  const fieldsOf = fieldReader(spec);
  for (const hit of hits) {
    const fields = fieldsOf(hit.row);
    for (const needle of needles) explain(hit, needle, fields);
  }
  const found = await readAttached(search, spec, hits, needles);
  for (const hit of hits) {
    for (const [at, needle] of needles.entries()) {
      const texts = found.filter(({ id, word }) => id === hit.row.id && word === at);
      explain(hit, needle, texts);
    }
    if (hit.passages.length > 0) hit.row.passages = hit.passages;
  }
}

/** Reads a row's fields as text, those that a list shows first. */
function fieldReader({ quoted = [] }: SearchSpec) {
  const fields = quoted
    .filter(({ property }) => property !== 'id')
    .sort((a, b) => Number(a.isLong) - Number(b.isLong))
    .map(({ property, isLong }) => ({
      property,
      // A record's `notes` is its latest note.
      label: property === 'notes' ? 'Note' : fieldLabel(property),
      isListed: !isLong,
    }));
  return (row: ObjectLiteral): Text[] =>
    fields.map(({ property, label, isListed }) => {
      const value = (row[property] ?? '') as string | string[];
      return { label, isListed, text: Array.isArray(value) ? value.join(', ') : value };
    });
}

/** For each word that is still unexplained, the newest text in each source that has it. */
async function readAttached(search: Search, spec: SearchSpec, hits: Hit[], needles: Needle[]) {
  const questions = needles.flatMap((needle, word) =>
    search.attachedTo(spec).flatMap((attached) => {
      const owners = search.ownersOf(attached, needle);
      const asking = hits.filter(
        ({ row, unexplained }) =>
          unexplained.includes(needle) && (owners?.includes(ownerOf(row, attached)) ?? true),
      );
      return asking.length > 0 ? [{ needle, word, attached, asking }] : [];
    }),
  );
  if (questions.length === 0) return [];

  const write = (bind: Bind) =>
    questions.map(({ needle, attached, asking }, question) => {
      const owner = `part.${attached.owner}`;
      const ids = asking.map(({ row }) => ownerOf(row, attached));
      // Only the part near the match is sent, with room for what folding has shifted.
      const at = `regexp_instr(search_fold(text), ${bind(patternOf(needle.text))})`;
      return `SELECT ${question} AS question, owner, label, substr(text, greatest(${at} - 300, 1), 900) AS text
        FROM (SELECT DISTINCT ON (${owner}) ${owner} AS owner, part.label, part.text
          FROM ${search.partsWith(attached, needle, bind)} AND ${isAmong(owner, ids, bind)}
          ORDER BY ${owner}, part.id DESC) newest`;
    });
  const texts = await runStatement<Text & { question: number; owner: number }>(
    search.db,
    (bind) => `${write(bind).join(' UNION ALL ')} ORDER BY question`,
  );
  return texts.flatMap(({ question, owner, label, text }) => {
    const { word, attached, asking } = questions[question] as (typeof questions)[number];
    return asking
      .filter(({ row }) => ownerOf(row, attached) === owner)
      .flatMap(({ row }) =>
        text.split(SEPARATOR).map((part) => ({ id: row.id as number, word, label, text: part })),
      );
  });
}

const ownerOf = (row: ObjectLiteral, { by = 'id' }: Attached) => row[by] as number;
