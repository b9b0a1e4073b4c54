import { sha256 } from '../../../platform/hashing.js';
import { Canvas, widthOfText } from '../../../platform/images/canvas.js';
import { fitted } from '../../../platform/images/picture.js';
import { readPng, writePng } from '../../../platform/images/png.js';
import type { PrintedBrand } from '../../../platform/pdf/sheet.js';
import { type Brand, DEFAULT_BRAND, logoSize, neutrals, plateOf } from '../../../shared/brand.js';
import { DEFAULT_LANDING, LANDING_FIELDS, type LandingCopy } from '../../../shared/landing-copy.js';
import { LIMITS } from '../../../shared/limits.js';

const [WIDTH, HEIGHT, MARGIN, HORIZON] = [1200, 630, 72, 560];

const ON_BUILT_IN_CARD = LANDING_FIELDS.map(({ name }) => name).filter((name) =>
  /^(heroEyebrow|heroHeadline|picture|person)/.test(name),
);

/** The built-in card is a picture of the original page, so it serves only while that is true. */
export function socialCardUrlOf(brand: Brand, name: string, words: LandingCopy): string {
  const isOriginal =
    JSON.stringify(brand) === JSON.stringify(DEFAULT_BRAND) &&
    ON_BUILT_IN_CARD.every((field) => words[field] === DEFAULT_LANDING[field]);
  if (isOriginal) return '/assets/social-card.png';
  const drawn = JSON.stringify([brand, name, words.heroEyebrow, words.heroHeadline]);
  return `/api/brand/social-card.png?v=${sha256(drawn).slice(0, 12)}`;
}

export function drawSocialCard(brand: PrintedBrand, name: string, words: LandingCopy): Buffer {
  const { palette } = brand;
  const canvas = new Canvas(WIDTH, HEIGHT, neutrals.paper);
  canvas.box(868, HORIZON - 140, 280, 280, palette.accent, 140);
  canvas.box(0, HORIZON, WIDTH, HEIGHT - HORIZON, palette.primary);

  const line = (
    text: string,
    left: number,
    baseline: number,
    font: 'display' | 'strong',
    size: number,
    colour: string,
  ) => {
    const squeeze = Math.min((WIDTH - MARGIN - left) / widthOfText(text, font, size), 1);
    canvas.text(text, left, baseline, { font, size: size * squeeze, colour });
  };
  const left = drawLogo(canvas, brand);
  if (brand.showsName) line(name, left, 116, 'display', 40, palette.primary);
  line(words.heroEyebrow, MARGIN, 232, 'strong', 26, palette.primaryBright);

  let size = 72;
  while (size > 36 && wrap(words.heroHeadline, size).length * size > 220) size -= 4;
  wrap(words.heroHeadline, size).forEach((text, at) =>
    line(text, MARGIN, 250 + size * 1.1 * (at + 1), 'display', size, palette.primary),
  );
  return writePng(canvas.picture);
}

/** Returns where the name starts. */
function drawLogo(canvas: Canvas, brand: PrintedBrand): number {
  if (!brand.logo || !brand.logoBytes) return MARGIN;
  const ems = logoSize(brand.logo, brand.showsName);
  const logo = fitted(readPng(brand.logoBytes, LIMITS.logoPixels), ems.width * 42, ems.height * 42);
  const top = Math.round(102 - logo.height / 2);
  const plate = plateOf(brand, false);
  const pad = plate ? 16 : 0;
  if (plate) canvas.box(MARGIN, top - pad, logo.width + 2 * pad, logo.height + 2 * pad, plate, 14);
  canvas.draw(logo, MARGIN + pad, top);
  return MARGIN + logo.width + 2 * pad + 20;
}

/** Clear of the sun. */
function wrap(text: string, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && widthOfText(longer, 'display', size) <= 790)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
