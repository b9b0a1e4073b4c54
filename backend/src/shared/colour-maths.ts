/** Colours as `#rrggbb`. Contrast is WCAG 2's, and lightness is OKLCH's, in which a hue holds steady. */

type Triple = [number, number, number];

export interface Oklch {
  lightness: number;
  chroma: number;
  hue: number;
}

export const isHex = (text: string): boolean => /^#[0-9a-f]{6}$/.test(text);

/** `#FA0` and `ffaa00` as `#ffaa00`. Anything else is only trimmed. */
export function tidyHex(text: string): string {
  const [, digits] = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(text.trim().toLowerCase()) ?? [];
  if (!digits) return text.trim();
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export const bytesOf = (hex: string): Triple =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)) as Triple;

const linearOf = (hex: string) =>
  bytesOf(hex).map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  ) as Triple;

export function luminanceOf(hex: string): number {
  const [red, green, blue] = linearOf(hex);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: string, other: string): number {
  const [a, b] = [luminanceOf(one) + 0.05, luminanceOf(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** Rounded down, so that a ratio that fails never reads as the one that is needed. */
export const formatRatio = (ratio: number): string => `${Math.floor(ratio * 100) / 100}:1`;

export function oklchOf(hex: string): Oklch {
  const [r, g, b] = linearOf(hex);
  const l = Math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
  const m = Math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
  const s = Math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
  const x = 1.9779984951 * l - 2.428592205 * m + 0.4505937099 * s;
  const y = 0.0259040371 * l + 0.7827717662 * m - 0.808675766 * s;
  return {
    lightness: 0.2104542553 * l + 0.793617785 * m - 0.0040720468 * s,
    chroma: Math.hypot(x, y),
    hue: Math.atan2(y, x),
  };
}

function channelsOf({ lightness, chroma, hue }: Oklch): Triple {
  const [x, y] = [chroma * Math.cos(hue), chroma * Math.sin(hue)];
  const l = (lightness + 0.3963377774 * x + 0.2158037573 * y) ** 3;
  const m = (lightness - 0.1055613458 * x - 0.0638541728 * y) ** 3;
  const s = (lightness - 0.0894841775 * x - 1.291485548 * y) ** 3;
  return [
    4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
    -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
    -0.0041960863 * l - 0.7034186147 * m + 1.707614701 * s,
  ];
}

const clamp = (value: number) => Math.min(Math.max(value, 0), 1);

/** A colour that no screen can show loses chroma until one can. */
export function hexOf({ lightness, chroma, hue }: Oklch): string {
  if (lightness >= 1) return '#ffffff';
  if (lightness <= 0) return '#000000';
  let channels = channelsOf({ lightness, chroma, hue });
  while (chroma > 0 && channels.some((one) => Math.abs(one - clamp(one)) > 0.0005)) {
    chroma = Math.max(chroma - 0.002, 0);
    channels = channelsOf({ lightness, chroma, hue });
  }
  const bytes = channels
    .map(clamp)
    .map((one) => (one <= 0.0031308 ? one * 12.92 : 1.055 * one ** (1 / 2.4) - 0.055))
    .map((one) => Math.round(one * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** The first colour that passes on the way from this one to white or black, or else that end. */
export function shiftUntil(
  hex: string,
  way: 'lighter' | 'darker',
  passes: (hex: string) => boolean,
): string {
  const colour = oklchOf(hex);
  const [step, end] = way === 'lighter' ? [0.002, '#ffffff'] : [-0.002, '#000000'];
  while (!passes(hex) && hex !== end) {
    colour.lightness += step;
    hex = hexOf(colour);
  }
  return hex;
}
