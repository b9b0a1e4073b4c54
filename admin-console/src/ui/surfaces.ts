import { colours } from '@firstday/backend/brand';

export const hairline = `1px solid ${colours.line}`;
export const floating = '0 12px 36px -8px rgb(28 35 33 / 24%)';
