/** The kinds of column that a CSV export has. Fields are written as an import reads them. */
import { guarded, isPlaceholder } from '../../platform/files/cells.js';
import { sentenceCase } from '../../shared/text.js';
import type { Field, FieldType } from './field.js';
import { isRoundedNumber, repairPhone } from './phones.js';

export interface ExportColumn {
  heading: string;
  /** With the alias `row`, and the agency's time zone as `:zone`. */
  sql: string;
  write: (value: never) => string | number;
}

export const text = (
  heading: string,
  sql: string,
  write: ExportColumn['write'] = guarded,
): ExportColumn => ({
  heading,
  sql,
  write,
});
export const number = (heading: string, sql: string) =>
  text(heading, sql, (value: number) => value);
export const words = (heading: string, sql: string) => text(heading, sql, sentenceCase);
export const money = (heading: string, sql: string) =>
  text(heading, sql, (cents: number) => (cents / 100).toFixed(2));
export const date = (heading: string, sql: string) =>
  text(heading, `to_char(${sql}, 'YYYY-MM-DD')`);
export const time = (heading: string, sql: string) =>
  text(heading, `to_char((${sql}) AT TIME ZONE :zone, 'YYYY-MM-DD HH24:MI:SS')`);

/** Marked as text wherever Excel, or an import's repairs, would otherwise change it. */
function phoneCell(phone: string) {
  const isAtRisk =
    /^('|[\d.]+$)/.test(phone) || guarded(phone) !== phone || repairPhone(phone) !== phone;
  return isAtRisk || isRoundedNumber(phone) || isPlaceholder(phone) ? `'${phone}` : phone;
}

/** One to a line if any has a separator in it. */
const listCell = (entries: string[]) =>
  guarded(
    entries.some((entry) => /[,;|]|:::/.test(entry))
      ? `${entries.join('\n')}\n`
      : entries.join(', '),
  );

export const phone = (heading: string, sql: string) => text(heading, sql, phoneCell);

export const list = (heading: string, sql: string) => text(heading, sql, listCell);
export const urgency = (heading: string, sql: string) =>
  text(heading, `(ARRAY['Low', 'Medium', 'High'])[${sql}]`);

export const flag = (heading: string, sql: string) =>
  text(heading, sql, (value: boolean) => (value ? 'Yes' : 'No'));

const BY_TYPE: Record<FieldType, (heading: string, sql: string) => ExportColumn> = {
  text,
  longText: text,
  email: text,
  url: text,
  abn: text,
  phone,
  choice: words,
  list,
  years: number,
  count: number,
  flag,
  salary: number,
  cents: money,
  urgency,
  staff: (heading, sql) => text(heading, `(SELECT email FROM staff WHERE staff.id = ${sql})`),
  date,
  instant: time,
};

// Not plain "ID", which at the start of a file makes Excel take it for another format.
export const ID = number('Firstday ID', 'row.id');
export const CREATED = time('Created', 'row.created_at');

const columnOf = ({ label, column, type }: Field) => BY_TYPE[type](label, `row.${column}`);

export const exportColumnsOf = (fields: Field[], others: ExportColumn[]): ExportColumn[] => [
  ID,
  ...fields.filter(({ isExportedLast }) => !isExportedLast).map(columnOf),
  ...others,
  ...fields.filter(({ isExportedLast }) => isExportedLast).map(columnOf),
];
