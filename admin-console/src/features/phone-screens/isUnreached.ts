/** A missed call stops mattering once a screen has been finished after it. */
export const isUnreached = (lastAttemptAt: string, finishedAt: string | null): boolean =>
  finishedAt === null || lastAttemptAt > finishedAt;
