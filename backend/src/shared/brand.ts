/** The visual identity. The site, the console, mail and PDFs all draw on this one file. */

/** The colours that an owner's two replace. `palette.ts` derives theirs. */
export const DEFAULT_PALETTE = {
  primary: '#12403a',
  primaryDeep: '#0b2b27',
  primaryBright: '#1d6b5f',
  primarySoft: '#e4efea',
  onPrimaryMuted: '#b9d2ca',
  /** Kept for the main action on a screen. */
  accent: '#f4a63b',
  accentHover: '#f7b85f',
  onAccent: '#1c2321',
  accentSoft: '#fdf0da',
  onAccentSoft: '#824700',
  /** The accent where it is on `primary`. Text on it is `ink`. */
  accentOnDark: '#f4a63b',
  accentHoverOnDark: '#f7b85f',
};

export type Palette = typeof DEFAULT_PALETTE;

/** The same in every brand. */
export const neutrals = {
  ink: '#1c2321',
  muted: '#605b52',
  /** Dark enough (3:1 on `paper`) to be the only edge of an input. */
  lineStrong: '#8c8577',
  line: '#e5ded1',
  notice: '#fdf0da',
  sand: '#f3eee5',
  paper: '#fbf8f3',
  surface: '#ffffff',
} as const;

/** `primarySoft` as `--primary-soft`. */
export const propertyOf = (token: string): string =>
  `--${token.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** What a page sets on its root. */
export const propertiesOf = (palette: Palette): Record<string, string> =>
  Object.fromEntries(Object.entries(palette).map(([token, hex]) => [propertyOf(token), hex]));

/** For a page's styles. The brand's own colours are `var()`s, which only a browser can read. */
export const colours = {
  ...neutrals,
  ...(Object.fromEntries(
    Object.keys(DEFAULT_PALETTE).map((token) => [token, `var(${propertyOf(token)})`]),
  ) as Palette),
};

/** Status colours. Each `ink` has AA contrast on its `fill` and on `paper`. */
export const tones = {
  neutral: { ink: '#57534a', fill: '#eee9df' },
  info: { ink: '#1c5585', fill: '#e1edf7' },
  progress: { ink: '#5b3f94', fill: '#ece6f7' },
  warning: { ink: '#824700', fill: '#fdeccd' },
  success: { ink: '#17603f', fill: '#dff1e5' },
  danger: { ink: '#a32a1c', fill: '#fbe5e0' },
} as const;

export type Tone = keyof typeof tones;

export const fonts = {
  text: "'Inter Variable', Inter, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif",
  display: "'Source Serif 4', Georgia, 'Times New Roman', serif",
} as const;

/** The type scale, in rem. */
export const typeScale = {
  xs: 0.75,
  sm: 0.875,
  md: 1,
  lg: 1.1875,
  xl: 1.5,
  '2xl': 2,
  '3xl': 2.75,
  '4xl': 4,
} as const;

/** Corner radii, in pixels. */
export const radii = { sm: 6, md: 10, lg: 18 } as const;

/** The mark beside the name, as SVG paths on a square: the sun coming up on a first day. */
export const mark = {
  size: 32,
  sun: 'M4 20a12 12 0 0 1 24 0z',
  horizon: 'M1.5 22.5h29a1.5 1.5 0 0 1 0 3h-29a1.5 1.5 0 0 1 0-3z',
} as const;

export interface Logo {
  url: string;
  width: number;
  height: number;
  /** It was drawn for dark backgrounds. */
  isLight: boolean;
}

export interface Brand {
  palette: Palette;
  /** With none, the mark is drawn. */
  logo: Logo | null;
  showsName: boolean;
}

export const DEFAULT_BRAND: Brand = { palette: DEFAULT_PALETTE, logo: null, showsName: true };

export const LOGOS_PATH = '/api/brand/logos/';

/** In ems of the name beside it. A square or tall logo gets more height, to weigh as much as a wide one. */
export function logoSize({ width, height }: Logo, showsName: boolean) {
  const shape = width / height;
  const ems = Math.min(shape > 2 ? 1.8 : 2.2, (showsName ? 5 : 10) / shape);
  return { width: ems * shape, height: ems };
}

/** What goes behind a logo that would be lost on its background. */
export function plateOf({ logo, palette }: Brand, isOnDark: boolean): string | undefined {
  if (!logo || logo.isLight === isOnDark) return undefined;
  return isOnDark ? neutrals.surface : palette.primary;
}
