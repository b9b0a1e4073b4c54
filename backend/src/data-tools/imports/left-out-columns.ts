import type { ImportKind } from '../../core/records/record-definition.js';
import type { Layout } from './columns.js';
import { type Findings, quoted } from './findings.js';
import { isFilled } from './reading/sheet.js';
import { isOwnHeading } from './skipped-headings.js';

const NAMED = 12;
/** Google and Outlook have these beside each address and number, to describe it. */
const DESCRIBES_ANOTHER = /^(e-mail|phone)( \d+)?( -)? (label|type|display name)$/i;

/** Watches the columns that fill no field, since their first value may be far down the file. */
export class LeftOutColumns {
  private readonly filled = new Set<number>();

  constructor(
    private readonly kind: ImportKind,
    private readonly layout: Layout,
  ) {}

  see(cells: string[]): void {
    const { mapping, headingCells = Infinity } = this.layout;
    for (let column = 0; column < Math.min(cells.length, headingCells); column++)
      if (!mapping[column] && isFilled(cells[column])) this.filled.add(column);
  }

  report(findings: Findings): void {
    const { headings, mapping } = this.layout;
    const derived = mapping.includes('firstdayId') ? (this.kind.alsoExported ?? []) : [];
    const isNoLoss = (heading: string) =>
      isOwnHeading(heading) ||
      DESCRIBES_ANOTHER.test(heading) ||
      derived.some((column) => column.heading === heading);
    const names = [...this.filled]
      .sort((a, b) => a - b)
      .filter((column) => !findings.columnsInUse.has(column) && !isNoLoss(headings[column] ?? ''))
      .map((column) => (headings[column] ? quoted(headings[column]) : `column ${column + 1}`));
    if (names.length === 0) return;
    const more = names.length > NAMED ? [`${names.length - NAMED} more`] : [];
    const list = new Intl.ListFormat('en-AU').format([...names.slice(0, NAMED), ...more]);
    findings.warn(
      names.length === 1
        ? `This column has values, but is left out: ${list}.`
        : `These columns have values, but are left out: ${list}.`,
    );
  }
}
