import { colours } from '../../shared/brand.js';
import { FEATURES, type FontName, loadFont, type Run, runsOf, widthInEms } from './fonts.js';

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

/** Measures, wraps and draws text that may need several fonts on one line. */
export class Typesetter {
  private readonly registered = new Set<FontName>();

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  wrap(text: string, width: number, style: TextStyle): string[] {
    const space = this.widthOf(' ', style);
    return text.split('\n').flatMap((paragraph) => {
      const lines: string[] = [];
      let line = '';
      let used = 0;
      for (const word of paragraph.split(/\s+/)) {
        // A word wider than the line, or a script with no spaces, breaks between characters.
        const pieces = this.widthOf(word, style) > width ? Array.from(word) : [word];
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
    this.pdf.fillColor(style.colour ?? colours.ink);
    for (const run of runsOf(line, style.font ?? 'text')) {
      this.select(run, style).text(run.text, left, baseline, {
        lineBreak: false,
        baseline: 'alphabetic',
        features: FEATURES,
      });
      left += widthInEms(run) * sizeOf(style);
    }
  }

  private widthOf(text: string, style: TextStyle): number {
    return runsOf(text, style.font ?? 'text').reduce(
      (width, run) => width + widthInEms(run) * sizeOf(style),
      0,
    );
  }

  private select({ font }: Run, style: TextStyle) {
    if (!this.registered.has(font)) this.pdf.registerFont(font, loadFont(font).bytes);
    this.registered.add(font);
    return this.pdf.font(font).fontSize(sizeOf(style));
  }
}
