/**
 * A shaped glyph may stand for several characters, or be out of their order, so no reader could
 * copy it as written. The glyphs are therefore drawn as outlines, under the characters as unseen text.
 */
import type { Font } from 'fontkit';
import { type FontName, loadFont } from './fonts.js';
import { charactersOf, glyphsOf, type Run, widthInEms } from './runs.js';

const unshaped = new Map<FontName, Font>();

/** The font with one glyph for each character, in the order given. */
function unshapedFont(name: FontName): Font {
  const { font } = loadFont(name);
  function layout(text: string) {
    const glyphs = Array.from(text, (character) => {
      const code = character.codePointAt(0) ?? 0;
      const advanceWidth = /[\p{Mn}\p{Cf}]/u.test(character) ? 0 : font.unitsPerEm / 2;
      return { id: font.glyphForCodePoint(code).id, codePoints: [code], advanceWidth };
    });
    return {
      glyphs,
      positions: glyphs.map((one) => ({ xAdvance: one.advanceWidth, xOffset: 0, yOffset: 0 })),
      advanceWidth: glyphs.reduce((sum, one) => sum + one.advanceWidth, 0),
    };
  }
  if (!unshaped.has(name))
    unshaped.set(name, Object.create(font, { layout: { value: layout } }) as Font);
  return unshaped.get(name) as Font;
}

const UNSEEN = '3 Tr';

export function drawShaped(
  pdf: PDFKit.PDFDocument,
  run: Run,
  { left, baseline, size }: Record<'left' | 'baseline' | 'size', number>,
): void {
  const scale = size / loadFont(run.font).font.unitsPerEm;
  const { glyphs, positions } = glyphsOf(run);
  let pen = 0;
  positions.forEach(({ xAdvance, xOffset, yOffset }, at) => {
    const outline = glyphs[at]?.path.toSVG();
    if (outline) {
      const [x, y] = [left + (pen + xOffset) * scale, baseline - yOffset * scale];
      pdf.save().transform(scale, 0, 0, -scale, x, y).path(outline).fill().restore();
    }
    pen += xAdvance;
  });

  const text = charactersOf(run);
  const features = [] as PDFKit.Mixins.OpenTypeFeatures[];
  pdf.save().addContent(UNSEEN);
  pdf.font(unshapedFont(run.font) as never).fontSize(size);
  // A little short, or a mark at its end would be copied after whatever comes next.
  const stretch = (0.99 * widthInEms(run) * size) / (pdf.widthOfString(text, { features }) || size);
  pdf
    .transform(stretch || 1, 0, 0, 1, left, 0)
    .text(text, 0, baseline, { lineBreak: false, baseline: 'alphabetic', features })
    .restore();
}
