import { neutrals } from '../../shared/brand.js';
import { type FontName, isShaped, plainFont } from './fonts.js';
import { charactersOf, inDrawnOrder, type Run, runsOf, widthInEms } from './runs.js';
import { drawShaped } from './shaped-text.js';

export interface TextStyle {
  font?: FontName;
  size?: number;
  colour?: string;
  /** Line height, as a multiple of the size. */
  leading?: number;
  align?: 'left' | 'centre' | 'right';
}

export const sizeOf = (style: TextStyle) => style.size ?? 9.5;
export const lineHeightOf = (style: TextStyle) => sizeOf(style) * (style.leading ?? 1.5);

/** Each with the marks that sit on it. */
const lettersOf = (word: string) =>
  Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);

/** Measures, wraps and draws text that may need several fonts on one line. */
export class Typesetter {
  private readonly registered = new Set<FontName>();

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly headingColour: string,
  ) {}

  wrap(text: string, width: number, style: TextStyle): string[] {
    const space = this.widthOf(' ', style);
    return text.split('\n').flatMap((paragraph) => {
      const lines: string[] = [];
      let line = '';
      let used = 0;
      for (const word of paragraph.split(/\s+/)) {
        // A word wider than the line, or a script with no spaces, breaks between characters.
        const pieces = this.widthOf(word, style) > width ? lettersOf(word) : [word];
        pieces.forEach((piece, index) => {
          const gap = line && index === 0 ? ' ' : '';
          const needed = this.widthOf(piece, style);
          if (line && used + (gap ? space : 0) + needed > width) {
            lines.push(line);
            [line, used] = [piece, needed];
          } else {
            [line, used] = [line + gap + piece, used + (gap ? space : 0) + needed];
          }
        });
      }
      return [...lines, line];
    });
  }

  /** Draws one line in a box whose top left corner is at `x` and `y`. */
  drawLine(line: string, x: number, y: number, width: number, style: TextStyle): void {
    const share = { left: 0, centre: 0.5, right: 1 }[style.align ?? 'left'];
    let left = x + (share && share * (width - this.widthOf(line, style)));
    const baseline = y + lineHeightOf(style) / 2 + sizeOf(style) * 0.35;
    this.pdf.fillColor(
      style.colour ?? (style.font === 'display' ? this.headingColour : neutrals.ink),
    );
    const size = sizeOf(style);
    const runs = runsOf(line, style.font ?? 'text');
    const lefts = new Map<Run, number>();
    for (const run of inDrawnOrder(runs)) {
      lefts.set(run, left);
      left += widthInEms(run) * size;
    }
    // In reading order, which is the order that copied text takes.
    for (const run of runs) {
      left = lefts.get(run) ?? x;
      if (isShaped(run.font)) drawShaped(this.pdf, run, { left, baseline, size });
      else
        this.select(run, style).text(charactersOf(run), left, baseline, {
          lineBreak: false,
          baseline: 'alphabetic',
        });
    }
  }

  private widthOf(text: string, style: TextStyle): number {
    return runsOf(text, style.font ?? 'text').reduce(
      (width, run) => width + widthInEms(run) * sizeOf(style),
      0,
    );
  }

  private select({ font }: Run, style: TextStyle) {
    if (!this.registered.has(font)) this.pdf.registerFont(font, plainFont(font) as never);
    this.registered.add(font);
    return this.pdf.font(font).fontSize(sizeOf(style));
  }
}
