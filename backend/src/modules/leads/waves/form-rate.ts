import { DAY, MINUTE } from '../../../shared/dates.js';

export const WAVE_WINDOW = 10 * MINUTE;
/** A day lets through this many times the limit, so that a slow wave is caught too. */
export const DAILY_FACTOR = 5;

export interface WaveLimits {
  forms: number;
  senders: number;
}

interface Minute {
  startsAt: number;
  forms: number;
  passed: number;
  senders: Set<string>;
}

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

/** Counts the site's forms by the minute, so that its size does not grow with a flood. */
export class FormRate {
  private minutes: Minute[] = [];

  constructor(private readonly limits: WaveLimits) {}

  /** Counts a form, and returns whether it is past the rate. */
  count(sender: string, now: Date): boolean {
    const startsAt = now.getTime() - (now.getTime() % MINUTE);
    this.minutes = this.minutes.filter((one) => one.startsAt > startsAt - DAY);
    let minute = this.minutes.at(-1);
    if (minute?.startsAt !== startsAt)
      this.minutes.push((minute = { startsAt, forms: 0, passed: 0, senders: new Set() }));
    minute.forms++;
    if (minute.senders.size <= this.limits.senders) minute.senders.add(sender);

    const recent = this.minutes.filter((one) => one.startsAt > startsAt - WAVE_WINDOW);
    const isPast =
      sum(recent.map(({ forms }) => forms)) > this.limits.forms ||
      new Set(recent.flatMap(({ senders }) => [...senders])).size > this.limits.senders ||
      // Only those let through, or one short wave would set aside the rest of the day.
      sum(this.minutes.map(({ passed }) => passed)) >= this.limits.forms * DAILY_FACTOR;
    if (!isPast) minute.passed++;
    return isPast;
  }
}
