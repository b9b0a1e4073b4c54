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
  korean: 'NotoSansKR_400Regular.ttf',
};

/** Scripts that are shaped: their letters may join, stack or change places. Each has a Noto font. */
const SCRIPTS = [
  'Arabic',
  'Armenian',
  'Devanagari',
  'Bengali',
  'Ethiopic',
  'Gujarati',
  'Gurmukhi',
  'Hebrew',
  'Kannada',
  'Khmer',
  'Lao',
  'Malayalam',
  'Myanmar',
  'Sinhala',
  'Tamil',
  'Telugu',
  'Thai',
] as const;

export type Script = (typeof SCRIPTS)[number];
export type FontName = keyof typeof FILES | Script;

export const isShaped = (name: FontName): name is Script => !(name in FILES);

const loaded = new Map<FontName, { bytes: Buffer; font: Font }>();

/** On first use, as the Chinese font is 10 MB and most documents never need it. */
export function loadFont(name: FontName) {
  let entry = loaded.get(name);
  if (!entry) {
    const file = isShaped(name) ? `NotoSans${name}_400Regular.ttf` : FILES[name];
    const bytes = readFileSync(join(paths.fonts, file));
    entry = { bytes, font: create(bytes) as Font };
    loaded.set(name, entry);
  }
  return entry;
}

/** These substitute glyphs, after which text copied from the PDF is no longer what was written. */
export const FEATURES = { ccmp: false, calt: false, liga: false } as never;

/**
 * For one document. It applies those features itself, as PDFKit lays each word out only once if it
 * is given none, and otherwise every line twice.
 */
export function plainFont(name: FontName): Font {
  const font = create(loadFont(name).bytes) as Font;
  return Object.create(font, {
    layout: { value: (text: string) => font.layout(text, FEATURES) },
  }) as Font;
}

const FALLBACKS: [FontName, RegExp][] = [
  ['text', /./su],
  ...SCRIPTS.map((name): [FontName, RegExp] => [name, new RegExp(`\\p{scx=${name}}`, 'u')]),
  ['korean', /\p{sc=Hangul}/u],
  ['chinese', /./su],
];

export const canDraw = (name: FontName, character: string): boolean =>
  loadFont(name).font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);

export const fontFor = (character: string, preferred: FontName): FontName | undefined =>
  canDraw(preferred, character)
    ? preferred
    : FALLBACKS.find(([name, script]) => script.test(character) && canDraw(name, character))?.[0];
