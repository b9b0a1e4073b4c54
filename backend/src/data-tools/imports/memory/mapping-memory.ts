/** Remembers staff's corrections for the next file that has the same headings, in any order. */
import type { EntityManager } from 'typeorm';
import type { ImportKind } from '../../../core/records/record-definition.js';
import { plainWords } from '../../../shared/text.js';
import type { Layout } from '../columns.js';
import type { DateOrder } from '../dates.js';
import { targetsOf } from '../headings.js';
import { digestOf } from '../outcome.js';
import { isOwnHeading } from '../skipped-headings.js';
import { ImportMapping } from './import-mapping.entity.js';

export interface Choices {
  mapping: string[];
  dateOrder?: DateOrder;
}

export class MappingMemory {
  /** The columns that have a heading, in the order that is stored. */
  private readonly columns: number[];
  private readonly key: string;

  /** `guessed` is the layout as it is found with no memory. */
  constructor(
    private readonly kind: ImportKind,
    private readonly guessed: Layout,
  ) {
    // A file of skipped rows carries its own mapping.
    const headings = guessed.headings.some(isOwnHeading) ? [] : guessed.headings.map(plainWords);
    const named = [...headings.entries()]
      .filter(([, heading]) => heading)
      .sort(([, a], [, b]) => Number(a > b) - Number(a < b));
    this.columns = named.map(([column]) => column);
    this.key = digestOf([kind.noun, ...named.map(([, heading]) => heading)].join());
  }

  async recall(db: EntityManager): Promise<Choices> {
    const stored = await db.findOneBy(ImportMapping, { key: this.key });
    const names = ['', ...targetsOf(this.kind).map(({ name }) => name)];
    const mapping = this.guessed.mapping.map((guess, column) => {
      const correction = stored?.corrections[this.columns.indexOf(column)];
      return names.find((name) => name === correction) ?? guess;
    });
    return { mapping, dateOrder: stored?.dateOrder ?? undefined };
  }

  async remember(tx: EntityManager, { mapping, dateOrder }: Choices): Promise<void> {
    const { key, columns, guessed } = this;
    if (columns.length === 0) return;
    const corrections = columns.map((at) =>
      mapping[at] === guessed.mapping[at] ? null : (mapping[at] ?? null),
    );
    if (dateOrder ?? corrections.some((one) => one !== null))
      await tx.upsert(ImportMapping, { key, corrections, dateOrder: dateOrder ?? null }, ['key']);
    else await tx.delete(ImportMapping, { key });
  }
}
