import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { paths } from '../config/paths.js';

/** The build copies these out of their packages. */
const FILES = {
  text: 'Inter_400Regular.ttf',
  strong: 'Inter_600SemiBold.ttf',
  display: 'SourceSerif4_600SemiBold.ttf',
  script: 'SourceSerif4_400Regular_Italic.ttf',
  chinese: 'NotoSansSC_400Regular.ttf',
};

export type FontName = keyof typeof FILES;

const loaded = new Map<FontName, { bytes: Buffer; font: Font }>();

/** On first use, as the Chinese font is 10 MB and most documents never need it. */
export function loadFont(name: FontName) {
  let entry = loaded.get(name);
  if (!entry) {
    const bytes = readFileSync(join(paths.fonts, FILES[name]));
    entry = { bytes, font: create(bytes) as Font };
    loaded.set(name, entry);
  }
  return entry;
}

/** Joiners, direction marks and the like. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

export interface Run {
  font: FontName;
  text: string;
}

/**
 * Splits text by the font that can draw it, since PDFKit has no fallback of its own. A character
 * that no font has is written as its code point, so that it is neither lost nor in the way.
 */
export function runsOf(text: string, preferred: FontName): Run[] {
  const runs: Run[] = [];
  for (const character of text.normalize('NFC').replace(INVISIBLE, '')) {
    const code = character.codePointAt(0) ?? 0;
    const able = ([preferred, 'text', 'chinese'] as const).find((name) =>
      loadFont(name).font.hasGlyphForCodePoint(code),
    );
    const font = able ?? 'text';
    const drawn = able ? character : `[U+${code.toString(16).toUpperCase().padStart(4, '0')}]`;
    const last = runs.at(-1);
    if (last?.font === font) last.text += drawn;
    else runs.push({ font, text: drawn });
  }
  return runs;
}

/** These substitute glyphs, after which text copied from the PDF is no longer what was written. */
export const FEATURES = { ccmp: false, calt: false, liga: false } as never;

const MOST_WIDTHS = 10_000;
const widths = new Map<string, number>();

/** Remembered, as measuring is most of the work of a PDF, and its words are mostly those of the last. */
export function widthInEms({ font: name, text }: Run): number {
  const key = `${name} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    const { font } = loadFont(name);
    width = font.layout(text, FEATURES).advanceWidth / font.unitsPerEm;
    if (widths.size === MOST_WIDTHS) widths.clear();
    widths.set(key, width);
  }
  return width;
}
