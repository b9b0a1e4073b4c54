import { MINUTE } from '../../../shared/dates.js';
import { NOTICE } from '../../../shared/open-hours.js';
import { overlaps, type Span } from '../../../shared/spans.js';

export const spanOf = (startsAt: Date, minutes: number): Span => ({
  startsAt,
  endsAt: new Date(startsAt.getTime() + minutes * MINUTE),
});

/** Hours that touch are one stretch, so that a long interview can cross from one to the next. */
function stretchesOf(openHours: Date[]): Span[] {
  const stretches: Span[] = [];
  for (const start of openHours.toSorted((a, b) => a.getTime() - b.getTime())) {
    const [last, hour] = [stretches.at(-1), spanOf(start, 60)];
    if (last && start <= last.endsAt) last.endsAt = hour.endsAt;
    else stretches.push(hour);
  }
  return stretches;
}

/** When an interview can start. They run back to back from the start of each stretch. */
export function openSlots(
  openHours: Date[],
  { now, minutes, busy }: { now: Date; minutes: number; busy: Span[] },
): Date[] {
  const slots = [];
  for (const { startsAt, endsAt } of stretchesOf(openHours)) {
    for (
      let slot = spanOf(startsAt, minutes);
      slot.endsAt <= endsAt;
      slot = spanOf(slot.endsAt, minutes)
    ) {
      const isFree = !busy.some((other) => overlaps(slot, other));
      if (isFree && slot.startsAt.getTime() >= now.getTime() + NOTICE) slots.push(slot.startsAt);
    }
  }
  return slots;
}
