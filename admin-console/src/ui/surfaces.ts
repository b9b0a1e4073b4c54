import { colours } from '@firstday/backend/brand';

export const hairline = `1px solid ${colours.line}`;
/** For screen readers alone. */
export const visuallyHidden = {
  position: 'absolute',
  width: '1px',
  height: '1px',
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;

/** Over a group of links in a menu. */
export const groupHeading = {
  px: 1.25,
  pb: 0.25,
  color: 'text.secondary',
  fontSize: '0.6875rem',
  fontWeight: 600,
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
} as const;

export const floating = '0 12px 36px -8px rgb(28 35 33 / 24%)';
