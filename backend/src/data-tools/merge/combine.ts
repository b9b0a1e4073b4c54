/** What one record holds after another has been merged into it. */
import { isDeepStrictEqual } from 'node:util';
import { isBlank, type MergeRule, type Merging } from '../../core/records/merging.js';
import type { RecordKind } from '../../core/records/record-definition.js';

export const choosableIn = ({ fields }: RecordKind) => fields.filter(({ merge }) => !merge);

export function combine(kind: RecordKind, kept: Merging, other: Merging, take: string[]) {
  const sourceOf = (name: string) => (take.includes(name) || isBlank(kept[name]) ? other : kept);
  const rules: [string, MergeRule][] = [
    ...kind.fields.map(({ name, merge }): [string, MergeRule] => [
      name,
      merge ?? { follows: name },
    ]),
    ...Object.entries(kind.merge.rules),
  ];
  const values: Record<string, unknown> = {};
  for (const [name, rule] of rules) {
    values[name] =
      'follows' in rule
        ? sourceOf(rule.follows)[name]
        : rule(kept[name] as never, other[name] as never);
  }
  Object.assign(values, kind.merge.finish?.(values, [kept, other]));

  const dropped = choosableIn(kind).flatMap((field) => {
    const loser = [kept, other].find(
      (one) => !isBlank(one[field.name]) && !isDeepStrictEqual(one[field.name], values[field.name]),
    );
    return loser ? [{ field, from: loser }] : [];
  });
  return { values, dropped };
}
