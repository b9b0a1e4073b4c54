import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import {
  type Brand,
  DEFAULT_BRAND,
  logoSize,
  mark,
  neutrals,
  type Palette,
  plateOf,
} from '../../shared/brand.js';
import { lineHeightOf, type TextStyle, Typesetter } from './typesetter.js';

export const PAGE = { width: 595.28, height: 841.89, margin: 56, bottom: 770 };
export const WIDTH = PAGE.width - 2 * PAGE.margin;
/** The width of each of two columns, and where the second starts. */
export const HALF = WIDTH / 2 - 12;
export const RIGHT = WIDTH - HALF;

export const STYLES = {
  title: { font: 'display', size: 24, leading: 1.15 },
  heading: { font: 'display', size: 15, leading: 1.3 },
  strong: { font: 'strong' },
  body: {},
  quiet: { colour: neutrals.muted },
  label: { font: 'strong', size: 8, colour: neutrals.muted },
} satisfies Record<string, TextStyle>;

/** Paragraphs stacked in a column, `x` points from the left margin. */
export interface Column {
  x?: number;
  width?: number;
  texts: [text: string, style: TextStyle][];
}

/** A small label over a name, and quieter lines below. */
export const labelledTexts = (
  label: string,
  first: string,
  ...others: (string | null)[]
): Column['texts'] => [
  [label, STYLES.label],
  [first, { ...STYLES.strong, size: 11 }],
  ...others
    .filter((text) => text !== null)
    .map((text): [string, TextStyle] => [text, STYLES.quiet]),
];

interface RowOptions {
  /** Space below. */
  after?: number;
  /** Drawn behind the row, with `padding` above and below the text. */
  fill?: string;
  padding?: number;
  /** Room that must be left below on the same page, so that a heading is never stranded. */
  keep?: number;
}

/** The brand, with its logo as a PNG that PDFKit is known to draw. */
export type PrintedBrand = Brand & { logoBytes?: Buffer };

/** An A4 document in the brand's type, written from top to bottom a row at a time. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  readonly palette: Palette;
  y = PAGE.margin;
  private readonly type: Typesetter;

  constructor(
    info: { Title: string; Author: string; CreationDate: Date },
    private readonly brand: PrintedBrand = DEFAULT_BRAND,
  ) {
    this.pdf = new PDFDocument({
      size: 'A4',
      margin: 0,
      bufferPages: true,
      lang: 'en-AU',
      displayTitle: true,
      info,
    });
    this.palette = brand.palette;
    this.type = new Typesetter(this.pdf, brand.palette.primary);
  }

  newPage(): void {
    this.pdf.addPage();
    this.y = PAGE.margin;
  }

  text(text: string, style: TextStyle, after = 0): void {
    this.row([{ texts: [[text, style]] }], { after });
  }

  heading(text: string): void {
    this.row([{ texts: [[text, STYLES.heading]] }], { after: 8, keep: 60 });
  }

  heightOf({ x = 0, width = WIDTH - x, texts }: Column): number {
    return texts.reduce(
      (sum, [text, style]) => sum + this.type.wrap(text, width, style).length * lineHeightOf(style),
      0,
    );
  }

  /** Sets columns side by side, on one page if they fit on one. */
  row(columns: Column[], { after = 0, fill, padding = 0, keep = 0 }: RowOptions = {}): void {
    let height = 0;
    const lines = columns.flatMap(({ x = 0, width = WIDTH - x, texts }) => {
      let top = 0;
      return texts.flatMap(([text, style]) =>
        this.type.wrap(text, width, style).map((line) => {
          const placed = { line, x: PAGE.margin + x, top, width, style };
          top += lineHeightOf(style);
          height = Math.max(height, top);
          return placed;
        }),
      );
    });
    const total = height + 2 * padding;
    const fitsOnAPage = total + keep <= PAGE.bottom - PAGE.margin;
    if (fitsOnAPage && this.y + total + keep > PAGE.bottom) this.newPage();
    if (fill) this.pdf.roundedRect(PAGE.margin, this.y, WIDTH, total, 8).fill(fill);

    let origin = this.y + padding;
    // Column by column, which is the order that copied text takes, unless the row spans pages.
    if (!fitsOnAPage) lines.sort((a, b) => a.top - b.top);
    for (const { line, x, top, width, style } of lines) {
      if (origin + top + lineHeightOf(style) > PAGE.bottom + 1) {
        this.newPage();
        origin = this.y - top;
      }
      this.type.drawLine(line, x, origin + top, width, style);
    }
    this.y = origin + height + padding + after;
  }

  /** Two columns under a rule. */
  pair(left: Column['texts'], right: Column['texts']): void {
    this.rule(12);
    this.row(
      [
        { width: HALF, texts: left },
        { x: RIGHT, texts: right },
      ],
      { after: 12 },
    );
  }

  rule(after = 0): void {
    this.pdf.rect(PAGE.margin, this.y, WIDTH, 0.6).fill(neutrals.line);
    this.y += after;
  }

  /** The wordmark, with a caption at the right margin. */
  masthead(name: string, caption: string, isOnDark = false): void {
    const colour = isOnDark ? neutrals.surface : this.palette.primary;
    const x = this.drawLogo(isOnDark) ?? this.drawMark(isOnDark, colour);
    const words = this.brand.showsName ? name : '';
    this.row([
      { x, width: 321 - x, texts: [[words, { ...STYLES.heading, colour }]] },
      { x: 330, texts: [[caption, { colour, align: 'right', leading: 2.1 }]] },
    ]);
    if (this.brand.logo) this.y += 8;
  }

  /** Each of these two returns where the name starts. */
  private drawMark(isOnDark: boolean, colour: string): number {
    const sun = isOnDark ? this.palette.accentOnDark : this.palette.accent;
    this.pdf
      .save()
      .translate(PAGE.margin, this.y - 2)
      .scale(24 / mark.size);
    this.pdf.path(mark.sun).fill(sun).path(mark.horizon).fill(colour).restore();
    return 31;
  }

  private drawLogo(isOnDark: boolean): number | undefined {
    const { logo, logoBytes, showsName } = this.brand;
    if (!logo || !logoBytes) return undefined;
    const ems = logoSize(logo, showsName);
    const [width, height] = [ems.width * 16, ems.height * 16];
    const top = this.y + 10 - height / 2;
    const plate = plateOf(this.brand, isOnDark);
    const pad = plate ? 7 : 0;
    if (plate)
      this.pdf
        .roundedRect(PAGE.margin, top - pad, width + 2 * pad, height + 2 * pad, 5)
        .fill(plate);
    this.pdf.image(logoBytes, PAGE.margin + pad, top, { width, height });
    return width + 2 * pad + 8;
  }

  /** Numbers the pages, from `firstPage` (counted from 0), and returns the finished file. */
  finish(footer: string, firstPage = 0): Promise<Buffer> {
    const { count } = this.pdf.bufferedPageRange();
    const style = { size: 7.5, colour: neutrals.muted };
    const [footerLine = ''] = this.type.wrap(footer, WIDTH - 70, style);
    for (let page = firstPage; page < count; page++) {
      this.pdf.switchToPage(page);
      const y = PAGE.bottom + 26;
      this.type.drawLine(footerLine, PAGE.margin, y, WIDTH, style);
      this.type.drawLine(`Page ${page + 1} of ${count}`, PAGE.margin, y, WIDTH, {
        ...style,
        align: 'right',
      });
    }
    this.pdf.end();
    return buffer(this.pdf);
  }
}
