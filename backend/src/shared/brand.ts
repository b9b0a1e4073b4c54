/** The visual identity. The site, the console, mail and PDFs all draw on this one file. */

export const colours = {
  primary: '#12403a',
  primaryDeep: '#0b2b27',
  primaryBright: '#1d6b5f',
  primarySoft: '#e4efea',
  onPrimaryMuted: '#b9d2ca',
  /** Kept for the main action on a screen. Text on it is `ink`. */
  accent: '#f4a63b',
  accentHover: '#f7b85f',
  accentSoft: '#fdf0da',
  ink: '#1c2321',
  muted: '#605b52',
  /** Dark enough (3:1 on `paper`) to be the only edge of an input. */
  lineStrong: '#8c8577',
  line: '#e5ded1',
  sand: '#f3eee5',
  paper: '#fbf8f3',
  surface: '#ffffff',
} as const;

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

export const faviconSvg =
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -5 44 44">` +
  `<rect x="-6" y="-5" width="44" height="44" rx="10" fill="${colours.primary}"/>` +
  `<path d="${mark.sun}" fill="${colours.accent}"/>` +
  `<path d="${mark.horizon}" fill="${colours.paper}"/></svg>`;
