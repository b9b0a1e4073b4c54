/** The longest guarantee, in business days, that each phrase suits. */
const PHRASES = [
  [4, 'a few days'],
  [7, 'a week'],
  [12, 'a couple of weeks'],
  [19, 'a few weeks'],
  [34, 'a month'],
  [54, 'a couple of months'],
] as const;

/** How long a hire has been at work when their guarantee ends. */
export const timeInJobAfter = (guaranteeDays: number): string =>
  PHRASES.find(([longest]) => guaranteeDays <= longest)?.[1] ?? 'a few months';
