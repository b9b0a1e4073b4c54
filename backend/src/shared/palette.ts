/** Which two colours an owner may choose, and every tint and shade that follows from them. */
import { DEFAULT_PALETTE, neutrals, type Palette, tones } from './brand.js';
import {
  contrastOf,
  formatRatio,
  hexOf,
  isHex,
  luminanceOf,
  oklchOf,
  shiftUntil,
} from './colour-maths.js';

export { contrastOf, formatRatio, isHex, tidyHex } from './colour-maths.js';

/** WCAG 2.2 AA, for text of any size. */
export const AA = 4.5;
/** Enough to tell a shape from what is behind it. */
const VISIBLE = 1.25;
/** A pale colour with this much chroma, such as yellow, shows on white by its hue alone. */
const VIVID = 0.08;

/** The darkest of the light backgrounds that a heading or a link can be on. */
const DARKEST_PAGE = [neutrals.sand, ...Object.values(tones).map(({ fill }) => fill)].reduce(
  (one, other) => (luminanceOf(one) < luminanceOf(other) ? one : other),
);

export const contrastAsText = (hex: string): number => contrastOf(hex, DARKEST_PAGE);
const readsOnPages = (hex: string) => contrastAsText(hex) >= AA;
const showsOnPages = (hex: string) =>
  contrastOf(hex, neutrals.surface) >= VISIBLE || oklchOf(hex).chroma >= VIVID;

export type ColourRole = 'primary' | 'accent';

/** Why a colour cannot be used, and the nearest of its hue that can. */
export function refusalOf(
  role: ColourRole,
  hex: string,
): { message: string; nearest?: string } | undefined {
  if (!isHex(hex)) return { message: `The ${role} colour must be a hex code, such as #12403a` };
  const passes = role === 'primary' ? readsOnPages : showsOnPages;
  if (passes(hex)) return undefined;
  const nearest = shiftUntil(hex, 'darker', passes);
  const problem =
    role === 'primary'
      ? `is too light for text: its contrast on tinted backgrounds is ${formatRatio(contrastAsText(hex))}, and ${AA}:1 is needed`
      : `is too pale for a button: its contrast on white is ${formatRatio(contrastOf(hex, neutrals.surface))}, and ${VISIBLE}:1 is needed`;
  return { message: `${hex} ${problem}. The nearest colour that passes is ${nearest}`, nearest };
}

const tint = (hex: string, lightness: number, mostChroma: number) => {
  const { chroma, hue } = oklchOf(hex);
  return hexOf({ lightness, chroma: Math.min(chroma, mostChroma), hue });
};

/** Never darker than the pages, so that whatever reads on them reads on it. */
const softOf = (hex: string, lightness: number, mostChroma: number) =>
  shiftUntil(
    tint(hex, lightness, mostChroma),
    'lighter',
    (soft) => luminanceOf(soft) >= luminanceOf(neutrals.sand),
  );

const shifted = (hex: string, by: number) => {
  const colour = oklchOf(hex);
  return hexOf({ ...colour, lightness: colour.lightness + by });
};

function fromPrimary(primary: string) {
  const { lightness, chroma } = oklchOf(primary);
  const lighter = shiftUntil(
    tint(primary, Math.max(lightness + 0.13, 0.4), chroma),
    'darker',
    readsOnPages,
  );
  return {
    primaryDeep: tint(primary, lightness * 0.77, chroma * 0.8),
    // A primary that only just passes has no lighter shade that would.
    primaryBright: contrastOf(lighter, primary) >= VISIBLE ? lighter : shifted(primary, -0.1),
    primarySoft: softOf(primary, 0.94, 0.018),
    onPrimaryMuted: shiftUntil(
      tint(primary, 0.85, 0.035),
      'lighter',
      (text) => contrastOf(text, primary) >= AA,
    ),
  };
}

function fromAccent(accent: string) {
  // Between them, these three read on any colour.
  const onAccent =
    [neutrals.ink, neutrals.surface].find((text) => contrastOf(text, accent) >= AA) ?? '#000000';
  const accentSoft = softOf(accent, 0.96, 0.035);
  return {
    onAccent,
    accentHover: shifted(accent, onAccent === neutrals.surface ? -0.05 : 0.04),
    accentSoft,
    onAccentSoft: shiftUntil(
      tint(accent, 0.45, 0.11),
      'darker',
      (text) => contrastOf(text, accentSoft) >= AA,
    ),
  };
}

/** For colours that `refusalOf` accepts. A default colour keeps the tints that were drawn for it. */
export function paletteOf(primary: string, accent: string): Palette {
  const palette = {
    ...DEFAULT_PALETTE,
    ...(primary !== DEFAULT_PALETTE.primary && { primary, ...fromPrimary(primary) }),
    ...(accent !== DEFAULT_PALETTE.accent && { accent, ...fromAccent(accent) }),
  };
  const onDark = (hex: string) =>
    shiftUntil(
      hex,
      'lighter',
      (light) =>
        luminanceOf(light) > luminanceOf(primary) &&
        Math.min(contrastOf(light, primary), contrastOf(light, neutrals.ink)) >= AA,
    );
  return {
    ...palette,
    accentOnDark: onDark(accent),
    accentHoverOnDark: onDark(palette.accentHover),
  };
}
