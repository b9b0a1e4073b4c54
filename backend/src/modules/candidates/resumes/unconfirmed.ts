import type { EntityManager } from 'typeorm';
import type { Person } from '../../../core/records/personal-data.js';
import { areClearlyDifferent } from '../names.js';

/**
 * The ids of a person's resumes that staff have yet to confirm. One is theirs if it gives their name
 * with their phone or address, or an address that only they have and no clearly different name.
 */
export async function unconfirmedResumesOf(
  tx: EntityManager,
  { names, phones, emails, ownEmails }: Person,
): Promise<number[]> {
  const rows = await tx.query<{ id: number; name: string | null }[]>(
    `SELECT id, suggestions ->> 'fullName' AS name FROM resumes
     WHERE candidate_id IS NULL AND (suggestions ->> 'email' = ANY($4) OR (
       name_key(suggestions ->> 'fullName') IN (SELECT name_key(unnest($1::text[])))
       AND (search_phone(suggestions ->> 'phone') IN (SELECT search_phone(unnest($2::text[])))
         OR suggestions ->> 'email' = ANY($3))))`,
    [names, phones, emails, ownEmails],
  );
  return rows
    .filter(({ name }) => !name || names.some((own) => !areClearlyDifferent(own, name)))
    .map(({ id }) => id);
}
