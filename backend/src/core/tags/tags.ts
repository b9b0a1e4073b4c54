/** A tag is a word in a record's `tags`, and exists for as long as any record of that kind has it. */
import { Column, type EntityManager } from 'typeorm';
import { ExpressionIndex } from '../../platform/database/columns.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { byText, type Filter } from '../../platform/listing/list-spec.js';
import { LIMITS } from '../../shared/limits.js';
import { joinTags, withoutTags } from '../../shared/tags.js';
import { field } from '../records/field.js';
import type { BulkTagsDto } from './tag.dto.js';

export const TagsColumn =
  (table: string): PropertyDecorator =>
  (target, key) => {
    Column('text', { array: true, default: '{}' })(target, key);
    ExpressionIndex(`${table}_tags_idx`)(target.constructor);
  };

export const TAGS = field('tags', 'Tags', 'list', 'tag', {
  merge: joinTags,
  longest: LIMITS.tag,
  isExportedLast: true,
});

/** The first condition is the index's own. */
export const hasAllTags = (tags: string) =>
  `row.tags <> '{}' AND tag_keys(row.tags) @> tag_keys(${tags})`;

export const BY_TAGS: Filter = {
  ...byText(`nullif(row.tags, '{}')`),
  expects: 'tags, all of which it has',
  condition: hasAllTags,
};

/** SQL for the `key`, `name` and `count` of each tag in a table. */
export const tagsIn = (table: string) => `
  SELECT search_fold(tag) AS key, (array_agg(tag ORDER BY uses DESC, tag))[1] AS name, sum(uses)::integer AS count
  FROM (SELECT tag, count(*) AS uses FROM ${table}, unnest(tags) tag WHERE tags <> '{}' GROUP BY tag) used
  GROUP BY 1`;

/** Returns a function that spells any of `typed` as the table's records do, or else as it first comes. */
export async function spellerFor(tx: EntityManager, table: string, typed: string[]) {
  const found =
    typed.length === 0
      ? []
      : await tx.query<{ given: string; name: string }[]>(
          `SELECT given, coalesce(known.name, first_value(given) OVER (PARTITION BY search_fold(given) ORDER BY place)) AS name
           FROM unnest($1::text[]) WITH ORDINALITY typed (given, place)
           LEFT JOIN (${tagsIn(table)}) known ON known.key = search_fold(given)`,
          [[...new Set(typed)]],
        );
  const names = new Map(found.map(({ given, name }) => [given, name]));
  return (tags: string[]) => [...new Set(tags.map((tag) => names.get(tag) ?? tag))];
}

/** Returns the input of a create or an edit, with any tags spelt as they are already. */
export async function withKnownTags<Input extends { tags?: string[] }>(
  tx: EntityManager,
  table: string,
  input: Input,
): Promise<Input> {
  if (!input.tags) return input;
  return { ...input, tags: (await spellerFor(tx, table, input.tags))(input.tags) };
}

/** Returns a function that gives a record's tags after a bulk edit. */
export async function retaggerFor(
  tx: EntityManager,
  table: string,
  { addTags = [], removeTags = [] }: BulkTagsDto,
) {
  const spell = await spellerFor(tx, table, [...addTags, ...removeTags]);
  const [added, removed] = [spell(addTags), spell(removeTags)];
  return ({ tags }: { tags: string[] }): string[] => {
    const after = joinTags(withoutTags(tags, removed), added);
    if (after.length > Math.max(tags.length, LIMITS.tags))
      throw new FieldErrors({ addTags: `A record can have at most ${LIMITS.tags} tags` });
    return after;
  };
}
