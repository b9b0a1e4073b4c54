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

export const floating = '0 12px 36px -8px rgb(28 35 33 / 24%)';
