/** A stretch of time that includes its start but not its end. */
export interface Span {
  startsAt: Date;
  endsAt: Date;
}

/** Two that only touch do not overlap, so appointments can be back to back. */
export const overlaps = (a: Span, b: Span): boolean =>
  a.startsAt.getTime() < b.endsAt.getTime() && b.startsAt.getTime() < a.endsAt.getTime();
