import type { Tone } from '@firstday/backend/brand';

/** Each value of a field, with the one word and one colour that it has everywhere. */
export type StatusLabels<Value extends string | number = string> = Record<
  Value,
  readonly [label: string, tone: Tone]
>;

export interface Choice {
  id: string | number | boolean;
  name: string;
}

export const choicesOf = (labels: StatusLabels): Choice[] =>
  Object.entries(labels).map(([id, [name]]) => ({ id, name }));
