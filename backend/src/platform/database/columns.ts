import { Check, Column, Index, PrimaryGeneratedColumn } from 'typeorm';

/** Stored to the millisecond, as JavaScript reads it, so that a time sent back compares equal. */
export const InstantColumn = (options: { nullable?: boolean } = {}) =>
  Column({ type: 'timestamptz', precision: 3, ...options });

export const OptionalText = () => Column('text', { nullable: true });

export const OptionalInteger = () => Column('integer', { nullable: true });

export const OneOf = (column: string, values: readonly string[]) =>
  Check(`${column} IN (${values.map((value) => `'${value}'`).join(', ')})`);

/** An index on an expression, which only a migration can describe. */
export const ExpressionIndex = (name: string) => Index(name, { synchronize: false });

/** What a list searches, folded into one text by the trigger `keep_search_text`. */
export const SearchText =
  (table: string): PropertyDecorator =>
  (target, key) => {
    Column('text', { nullable: true, select: false })(target, key);
    ExpressionIndex(`${table}_search_text_idx`)(target.constructor);
  };

/** A row that is written once. */
export abstract class Row {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'BY DEFAULT' }) id: number;
  @InstantColumn() createdAt: Date;
}

/** A row that staff edit. */
export abstract class EditableRow extends Row {
  @InstantColumn() updatedAt: Date;
}
