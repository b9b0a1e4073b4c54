/** How to reach someone in a pipeline. Staff's record leads, since it is the one that they correct. */
import type { Application } from './application.entity.js';

export const emailOf = ({ candidate, email }: Application): string | null =>
  candidate.email ?? email;

/** A number that staff have yet to compare with the record is the newer one. */
export const phoneOf = ({ candidate, phone, offersDetails }: Application): string | null =>
  offersDetails ? (phone ?? candidate.phone) : (candidate.phone ?? phone);

/** The same in SQL, for an application `row` and its `candidate`. */
export const EMAIL_SQL = 'coalesce(candidate.email, row.email)';
export const newestSql = (column: 'phone' | 'location'): string =>
  `coalesce(CASE WHEN row.offers_details THEN row.${column} END, candidate.${column}, row.${column})`;
