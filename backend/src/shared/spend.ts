/** How spend is matched to a campaign, and shared among periods. */
import { DAY } from './dates.js';

/** Ad platforms and people spell one campaign in several cases, and typed spaces are collapsed. */
export const campaignKey = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();

/**
 * The cents of an entry that fall in a period, spread evenly over its days. Running totals are
 * rounded, not shares, so that consecutive periods add up to the whole.
 */
export function spendWithin(
  { startsOn, endsOn, amountCents }: { startsOn: string; endsOn: string; amountCents: number },
  { from, to }: { from: string; to: string },
): number {
  const daysBefore = (date: string) => (Date.parse(date) - Date.parse(startsOn)) / DAY;
  const days = daysBefore(endsOn) + 1;
  const spentAfter = (passed: number) =>
    Math.round((amountCents * Math.min(Math.max(passed, 0), days)) / days);
  return spentAfter(daysBefore(to) + 1) - spentAfter(daysBefore(from));
}
