/** Decides whether 03/04 is 3 April or 4 March, once all of a file's dates have been seen. */
import type { Field } from '../../core/records/field.js';
import { type DateOrder, inWords, swapped } from './dates.js';
import { type Findings, quoted } from './findings.js';
import { keyOf } from './headings.js';
import type { DateColumnDto } from './import.dto.js';
import type { Dated } from './values.js';

export const ORDER_WORDS = { dayFirst: 'day first', monthFirst: 'month first' };

/** Meta's Leads Center writes the month first, wherever its user lives. */
const MONTH_FIRST_LAYOUT = ['created', 'form', 'channel', 'stage', 'labels'];

export interface OrderHints {
  /** By staff, for this file. */
  chosen?: DateOrder;
  /** As they chose for the last file that had these headings. */
  remembered?: DateOrder;
}

interface Tally {
  heading: string;
  /** The rows whose date can be read in only that order. */
  dayFirst: number[];
  monthFirst: number[];
  /** A date that could be either, or failing that any. */
  example: Dated;
}

const shownBy = (...tallies: Tally[]): DateOrder | undefined => {
  const lead = tallies.reduce((sum, one) => sum + one.monthFirst.length - one.dayFirst.length, 0);
  return lead === 0 ? undefined : lead > 0 ? 'monthFirst' : 'dayFirst';
};

export class DateOrders {
  private readonly tallies = new Map<Field, Tally>();

  constructor(
    private readonly headings: string[],
    private readonly hints: OrderHints,
  ) {}

  note(field: Field, heading: string, row: number, example: Dated): void {
    const { order } = example.date;
    if (!order) return;
    const tally = this.tallies.get(field) ?? { heading, dayFirst: [], monthFirst: [], example };
    this.tallies.set(field, tally);
    if (order !== 'either') tally[order].push(row);
    else if (tally.example.date.order !== 'either') tally.example = example;
  }

  /** The order of each column that has dates all in figures. Staff are warned of any doubt. */
  settle(findings: Findings): DateColumnDto[] {
    return [...this.tallies].map(([field, tally]) => {
      const { heading, example } = tally;
      const [order, decidedBy] = this.orderOf(tally);
      const isEither = example.date.order === 'either';
      const { date } = isEither && order === 'monthFirst' ? swapped(example.date) : example.date;
      const reading = `${quoted(example.text)} is ${inWords(date)}`;
      const couldBeEither = isEither && !shownBy(tally);
      if (couldBeEither && decidedBy !== 'choice') {
        findings.warn(
          `The dates in ${quoted(heading)} could be day first or month first. They are read ${ORDER_WORDS[order]}, so ${reading}.`,
        );
      }
      const other = order === 'dayFirst' ? 'monthFirst' : 'dayFirst';
      const contrary = `${field.label} can only be ${ORDER_WORDS[other]}, and is read so. Other dates in the column are read ${ORDER_WORDS[order]}.`;
      for (const row of tally[other]) findings.warn(contrary, row);
      return { heading, field: field.name, order, decidedBy, couldBeEither, example: reading };
    });
  }

  private orderOf(tally: Tally): [DateOrder, DateColumnDto['decidedBy']] {
    const { chosen, remembered } = this.hints;
    if (chosen) return [chosen, 'choice'];
    const shown = shownBy(tally) ?? shownBy(...this.tallies.values());
    if (shown) return [shown, 'values'];
    if (remembered) return [remembered, 'lastTime'];
    const keys = this.headings.map(keyOf);
    return MONTH_FIRST_LAYOUT.every((key) => keys.includes(key))
      ? ['monthFirst', 'layout']
      : ['dayFirst', 'default'];
  }
}
