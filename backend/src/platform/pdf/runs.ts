/** Splits a line by font and direction, since PDFKit has no fallback and writes only left to right. */
import bidiFactory from 'bidi-js';
import type { GlyphRun } from 'fontkit';
import { canDraw, FEATURES, fontFor, type FontName, isShaped, loadFont } from './fonts.js';

export interface Run {
  font: FontName;
  text: string;
  /** As in Unicode's bidirectional algorithm: an odd level reads from right to left. */
  level: number;
}

export const isBackwards = ({ level }: Run): boolean => level % 2 === 1;

// Its types describe an ES module, but Node loads its CommonJS build.
const bidi = (bidiFactory as unknown as typeof bidiFactory.default)();

/** Direction marks and the like. The two joiners are left, as they change the shapes of letters. */
const INVISIBLE = /(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu;
const JOINER = /\p{Join_Control}/u;
/** What belongs with the letters before it. */
const FOLLOWER = /[\p{M}\p{Join_Control} -]/u;
const BACKWARDS_WORDS =
  /[\p{sc=Arabic}\p{sc=Hebrew}](?:\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}])*\p{M}*\)?/gu;
const LEFT_TO_RIGHT_MARK = '\u200e';

/**
 * In reading order. A character that no font has is written as its code point, so that it is
 * neither lost nor in the way.
 */
export function runsOf(line: string, preferred: FontName): Run[] {
  // The mark keeps a date or an amount that follows a name from being read as part of it.
  const text = line
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .replace(BACKWARDS_WORDS, `$&${LEFT_TO_RIGHT_MARK}`);
  const levels = text.includes(LEFT_TO_RIGHT_MARK)
    ? bidi.getEmbeddingLevels(text, 'ltr').levels
    : [];
  const runs: Run[] = [];
  let at = 0;
  for (const character of text) {
    const level = levels[at] ?? 0;
    at += character.length;
    const last = runs.at(-1);
    const follows =
      last?.level === level &&
      isShaped(last.font) &&
      FOLLOWER.test(character) &&
      canDraw(last.font, character);
    if (character === LEFT_TO_RIGHT_MARK || (JOINER.test(character) && !follows)) continue;
    const able = follows ? last.font : fontFor(character, preferred);
    const font = able ?? 'text';
    const drawn = able ? character : codePointOf(character);
    if (last?.font === font && last.level === level) last.text += drawn;
    else runs.push({ font, text: drawn, level });
  }
  return runs;
}

const codePointOf = (character: string) =>
  `[U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}]`;

/** From left to right: each stretch at a deeper level is turned round within the one about it. */
export function inDrawnOrder(runs: Run[], level = 0): Run[] {
  const stretches: Run[][] = [];
  runs.forEach((run, at) => {
    const isDeeper = run.level > level && (runs[at - 1]?.level ?? 0) > level;
    if (isDeeper) stretches.at(-1)?.push(run);
    else stretches.push([run]);
  });
  if (level % 2 === 1) stretches.reverse();
  return stretches.flatMap((stretch) =>
    stretch[0]?.level === level ? stretch : inDrawnOrder(stretch, level + 1),
  );
}

/** Its characters from left to right, which is how a PDF holds them. */
export const charactersOf = (run: Run): string =>
  isBackwards(run)
    ? Array.from(run.text, (one) => bidi.getMirroredCharacter(one) ?? one)
        .reverse()
        .join('')
    : run.text;

export function glyphsOf(run: Run): GlyphRun {
  const { font } = loadFont(run.font);
  return isShaped(run.font)
    ? font.layout(run.text, [], undefined, undefined, isBackwards(run) ? 'rtl' : 'ltr')
    : font.layout(charactersOf(run), FEATURES);
}

const MOST_WIDTHS = 10_000;
const widths = new Map<string, number>();

/** Remembered, as measuring is most of the work of a PDF, and its words are mostly those of the last. */
export function widthInEms(run: Run): number {
  const key = `${run.font} ${run.level} ${run.text}`;
  let width = widths.get(key);
  if (width === undefined) {
    width = glyphsOf(run).advanceWidth / loadFont(run.font).font.unitsPerEm;
    if (widths.size === MOST_WIDTHS) widths.clear();
    widths.set(key, width);
  }
  return width;
}
