import { type EntityManager, IsNull } from 'typeorm';
import type { Person } from '../../core/records/personal-data.js';
import { Resume } from '../../modules/candidates/resumes/resume.entity.js';
import { RESUME_RECORD } from '../../modules/candidates/resumes/resume.record.js';
import { hasNameOf } from '../resume-archives/pairing.js';
import type { OwnRows } from './own-rows.js';
import { keyOfRow, type Place } from './places.js';

export type NamedFile = Pick<Place, 'key' | 'noun' | 'title'>;

/**
 * The unconfirmed resumes that would stay, although their file name spells the person's name, as
 * `citizen-jo.pdf` does. A scan has no words, so nothing else tells that it may be theirs.
 */
export async function filesNamedAfter(
  db: EntityManager,
  { names }: Person,
  own: OwnRows[],
): Promise<NamedFile[]> {
  const { table, noun } = RESUME_RECORD;
  const going = own.find(({ record }) => record === RESUME_RECORD)?.ids ?? [];
  const hasTheirName = hasNameOf(names);
  const unconfirmed = await db.find(Resume, {
    select: { id: true, name: true },
    where: { candidateId: IsNull() },
    order: { id: 'ASC' },
  });
  return unconfirmed
    .filter(({ id, name }) => !going.includes(id) && hasTheirName(name))
    .map(({ id, name }) => ({ key: keyOfRow(table, [id]), noun, title: name }));
}
