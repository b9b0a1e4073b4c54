import { DAY } from '../../shared/dates.js';

/** A spreadsheet's count of days, as that wall time in UTC. Excel for Mac once counted from 1904. */
export const fromSerial = (days: number, countsFrom1904 = false) =>
  new Date(
    Date.UTC(1899, 11, 30) +
      Math.round(((days + (countsFrom1904 ? 1_462 : 0)) * DAY) / 1_000) * 1_000,
  );
