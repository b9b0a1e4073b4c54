/** The waits that reports measure. A list is filtered by the same bands, so the two agree. */
import { byInteger, type Filter } from './list-spec.js';

export interface Wait {
  /** SQL for when it began and ended, for the record `row`. */
  from: string;
  to: string;
  /** Where each band ends, in hours. One more band follows the last. */
  edges: number[];
}

export const hoursOf = ({ from, to }: Wait) =>
  `greatest(date_part('epoch', ${to} - ${from}) / 3600, 0)`;

export const bandOf = ({ edges }: Wait, hours: string) =>
  `width_bucket(${hours}, ARRAY[${edges.join(', ')}]::float[])`;

export const byBand = (wait: Wait): Filter => ({
  ...byInteger(bandOf(wait, hoursOf(wait))),
  expects: `0 to ${wait.edges.length}, for bands that end at ${wait.edges.join(', ')} hours`,
});
