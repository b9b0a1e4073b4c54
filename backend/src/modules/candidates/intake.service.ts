import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { takeKeyLock } from '../../platform/database/locks.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { plainWords } from '../../shared/text.js';
import type { CreateCandidateDto } from './candidate.dto.js';
import { Candidate } from './candidate.entity.js';
import { CandidatesService } from './candidates.service.js';
import { areClearlyDifferent } from './names.js';
import { joinSkills } from './skills/join-skills.js';

export const IDENTITY_OPEN =
  'This application has another name than the candidate with its address. Say first whether they are the same person.';

export type Person = Pick<
  CreateCandidateDto,
  'fullName' | 'email' | 'phone' | 'location' | 'experience' | 'yearsExperience' | 'skills'
>;

interface Found {
  /** Locked until the transaction ends. */
  candidate: Candidate;
  isNew: boolean;
  /** Someone else, whose record has the address that was given. */
  addressHolder?: Possible;
}

interface Possible {
  id: number;
  fullName: string;
  hasAddress: boolean;
  hasAppliedSo: boolean;
}

/** Those with the address, who have applied from it, or who lack one but have the name and phone. */
const POSSIBLE = `
  WITH applied AS (SELECT * FROM applications WHERE email = $1)
  SELECT id, full_name AS "fullName", (email = $1) IS TRUE AS "hasAddress",
    EXISTS (SELECT FROM applied WHERE candidate_id = known.id AND name_key(full_name) = name_key($2)
      AND NOT (needs_identity_check AND known.email IS NOT DISTINCT FROM $1)) AS "hasAppliedSo"
  FROM candidates known
  WHERE id IN (
    SELECT id FROM candidates WHERE email = $1
    UNION SELECT candidate_id FROM applied
    UNION SELECT id FROM candidates
      WHERE name_key(full_name) = name_key($2) AND (email IS NULL OR $1 IS NULL)
        AND search_phone(phone) = search_phone($3) AND length(search_phone($3)) >= 6)
  ORDER BY 4 DESC, 3 DESC, id`;

/** Joins the person in an application or a resume to the pool. */
@Injectable()
export class IntakeService {
  constructor(private readonly candidates: CandidatesService) {}

  /**
   * Waits only for work on the same person. An address is on one record at most, so someone who
   * shares theirs with a clearly different name is added without it, unless `trustsAddress`.
   */
  async findOrAdd(
    tx: EntityManager,
    person: Person,
    actor: Actor,
    trustsAddress = false,
  ): Promise<Found> {
    const { fullName, email = null, phone = null } = person;
    await this.lockPerson(tx, person);
    const possible = await tx.query<Possible[]>(POSSIBLE, [email, fullName, phone]);
    const holder = possible.find(({ hasAddress }) => hasAddress);
    const known =
      possible.find((one) => one.hasAppliedSo || !areClearlyDifferent(one.fullName, fullName)) ??
      (trustsAddress ? holder : undefined);
    const addressHolder = holder === known ? undefined : holder;
    const candidate = known
      ? await tx.findOne(Candidate, {
          where: { id: known.id },
          lock: { mode: 'for_no_key_update' },
        })
      : await this.tryAdding(tx, { ...person, email: holder ? null : email }, actor);
    // They were deleted, or added by an import or a colleague, while this waited.
    if (!candidate) return this.findOrAdd(tx, person, actor, trustsAddress);
    return { candidate, isNew: !known, addressHolder };
  }

  /** For a caller of `findOrAdd` that locks rows first, since this lock comes before those. */
  lockPerson(
    tx: EntityManager,
    { email, fullName }: Pick<Person, 'email' | 'fullName'>,
  ): Promise<void> {
    return takeKeyLock(tx, 'candidates', email ?? plainWords(fullName));
  }

  /**
   * For what a visitor typed. Anyone can type any address, so nothing is overwritten, and nothing at
   * all reaches the record of someone whom a client can see.
   */
  async fillBlanks(tx: EntityManager, held: Candidate, person: Partial<Person>, actor: Actor) {
    if (await this.candidates.isShared(tx, held.id)) return;
    const blanks = Object.entries(person).filter(([field]) => held[field as keyof Person] === null);
    await this.candidates.update(held.id, Object.fromEntries(blanks), actor, tx);
  }

  /** For what staff have confirmed. A blank erases nothing, and skills are added to theirs. */
  async overwrite(tx: EntityManager, held: Candidate, person: Person, actor: Actor) {
    const given = Object.entries(person).filter(([, value]) => value !== null);
    const skills = joinSkills(held.skills, person.skills ?? []);
    await this.candidates.update(held.id, { ...Object.fromEntries(given), skills }, actor, tx);
  }

  private async tryAdding(tx: EntityManager, person: Person, actor: Actor) {
    try {
      return await this.candidates.create(person, actor, tx);
    } catch (error) {
      if (error instanceof FieldErrors && error.errors.email) return null;
      throw error;
    }
  }
}
