import { DefaultNamingStrategy, type Table } from 'typeorm';

export const snakeCase = (name: string) =>
  name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Names as PostgreSQL would choose them, so that SQL needs no quotes and errors can be read. */
export class PostgresNaming extends DefaultNamingStrategy {
  override columnName(property: string, customName: string | undefined): string {
    return customName ?? snakeCase(property);
  }

  override joinColumnName(relation: string, referencedColumn: string): string {
    return `${snakeCase(relation)}_${referencedColumn}`;
  }

  override primaryKeyName(table: Table | string): string {
    return this.name(table, [], 'pkey');
  }

  override uniqueConstraintName(table: Table | string, columns: string[]): string {
    return this.name(table, columns, 'key');
  }

  override foreignKeyName(table: Table | string, columns: string[]): string {
    return this.name(table, columns, 'fkey');
  }

  override indexName(table: Table | string, columns: string[]): string {
    return this.name(table, columns, 'idx');
  }

  /** TypeORM compares checks by name alone; the hash makes a changed rule show up as drift. */
  override checkConstraintName(table: Table | string, expression: string): string {
    const firstColumn = /\w+/.exec(expression)?.[0] ?? '';
    return this.name(table, [firstColumn, this.hash(expression).slice(0, 6)], 'check');
  }

  private name(table: Table | string, parts: string[], suffix: string) {
    return [this.getTableName(table), ...parts, suffix].join('_');
  }
}
