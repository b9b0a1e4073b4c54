import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { RESUMES } from '../../../core/search/sources.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { Clock } from '../../../platform/clock.js';
import { findRow, lockRow } from '../../../platform/database/editing.js';
import { lockIds, takeKeyLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import type { NamedBytes } from '../../../platform/files/files.service.js';
import { sha256 } from '../../../platform/hashing.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { byChoice, byInteger, type ListSpec } from '../../../platform/listing/list-spec.js';
import { findPage } from '../../../platform/listing/page.js';
import { Candidate, candidateSubject } from '../candidate.entity.js';
import { CandidatesService } from '../candidates.service.js';
import { IntakeService } from '../intake.service.js';
import { joinSkills } from '../skills/join-skills.js';
import { READ_RESUME } from './reading.task.js';
import type { ChooseResumeDto, ConfirmResumeDto } from './resume.dto.js';
import { Resume, RESUME_STATUSES } from './resume.entity.js';

export const RESUME_LIST: ListSpec = {
  name: 'resumes',
  sort: [],
  filters: {
    candidateId: byInteger('row.candidate_id'),
    jobRoleId: byInteger('row.job_role_id'),
    status: byChoice('row.status', RESUME_STATUSES),
  },
  search: { text: ['row.name'], attached: [{ source: RESUMES, owner: 'id' }] },
};

export const NOT_CONFIRMED = 'Confirm whose resume this is first';

@Injectable()
export class ResumesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly candidates: CandidatesService,
    private readonly intake: IntakeService,
    private readonly tasks: TaskQueue,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(Resume, 'row'), query);
  }

  get(id: number, tx = this.db): Promise<Resume> {
    return findRow(tx, Resume, id, 'resume');
  }

  file(id: number, tx = this.db): Promise<NamedBytes> {
    const select = { id: true, name: true, mediaType: true, bytes: true };
    return findRow(tx, Resume, id, 'resume', { select });
  }

  /** Holds a file until staff say whose it is. One that is already held returns as it stands. */
  receive(file: NamedBytes, db = this.db): Promise<Resume> {
    return inTransaction(db, async (tx) => {
      await takeKeyLock(tx, 'candidates', sha256(file.bytes));
      const held = await tx.findOneBy(Resume, { sha256: sha256(file.bytes) });
      return held ?? this.insert(tx, file);
    });
  }

  /** It becomes their main resume, unless a client can see them: it may then be any other paper. */
  replace(candidateId: number, file: NamedBytes, actor: Actor): Promise<Resume> {
    return inTransaction(this.db, async (tx) => {
      const candidate = await lockRow(tx, Candidate, candidateId, 'candidate');
      const resume =
        (await this.findCopy(tx, candidateId, file)) ??
        (await this.insert(tx, file, { candidateId }));
      await tx.update(Resume, resume.id, { isFromApplicant: false });
      if (await this.candidates.isShared(tx, candidateId)) {
        await this.events.publish(tx, {
          type: 'resume.added',
          subject: candidateSubject(candidate),
          actor,
          data: { name: resume.name },
        });
      } else await this.makeMain(tx, resume, candidate, actor);
      return resume;
    });
  }

  /** A candidate's copy of a file, if they have one. */
  findCopy(tx: EntityManager, candidateId: number, file: NamedBytes): Promise<Resume | null> {
    return tx.findOneBy(Resume, { candidateId, sha256: sha256(file.bytes) });
  }

  /** For a locked candidate. It is their main one only if they have none, and no client can see them. */
  async addFromApplicant(tx: EntityManager, candidate: Candidate, file: NamedBytes) {
    const { id: candidateId, resumeId, resumeUrl } = candidate;
    const isMain = !resumeId && !resumeUrl && !(await this.candidates.isShared(tx, candidateId));
    const chosenAt = isMain ? this.clock.now() : null;
    return this.insert(tx, file, { candidateId, chosenAt, isFromApplicant: true });
  }

  /** For a locked candidate. Deletes an applicant's file that no application or shortlist has. */
  async removeIfUnused(tx: EntityManager, candidate: Candidate, id: number): Promise<void> {
    const [, deleted] = await tx.query<[unknown, number]>(
      `DELETE FROM resumes WHERE id = $1 AND is_from_applicant
         AND NOT EXISTS (SELECT FROM applications WHERE resume_id = $1)
         AND NOT EXISTS (SELECT FROM earlier_submissions WHERE resume_id = $1)
         AND NOT EXISTS (SELECT FROM matches WHERE resume_id = $1)`,
      [id],
    );
    if (deleted === 0 || candidate.resumeId !== id) return;
    // It was their main one, so the last that they applied with takes its place.
    await tx.query(
      `UPDATE resumes SET chosen_at = created_at
       WHERE id = (SELECT max(id) FROM resumes WHERE candidate_id = $1 AND is_from_applicant)`,
      [candidate.id],
    );
  }

  /** Repeating it returns the same candidate. */
  confirm(id: number, body: ConfirmResumeDto, actor: Actor) {
    const { ifNameDiffers = 'rename', licences = [], ...details } = body;
    const person = { ...details, skills: joinSkills(details.skills ?? [], licences) };
    return inTransaction(this.db, async (tx): Promise<Candidate> => {
      await this.intake.lockPerson(tx, person);
      const { jobRoleId } = await this.get(id, tx);
      if (jobRoleId) await lockIds(tx, 'job_roles', [jobRoleId]);
      const resume = await this.lock(tx, id);
      if (resume.candidateId) {
        const held = await lockRow(tx, Candidate, resume.candidateId, 'candidate');
        const email = ifNameDiffers === 'rename' ? person.email : null;
        await this.intake.overwrite(tx, held, { ...person, email }, actor);
        return this.candidates.get(held.id, tx);
      }
      const found = await this.intake.findOrAdd(tx, person, actor, ifNameDiffers === 'rename');
      const { candidate, isNew, addressHolder } = found;
      if (isNew && addressHolder && ifNameDiffers === 'refuse') {
        const question = `This address is ${addressHolder.fullName}’s. Say whether this is the same person`;
        throw new FieldErrors({ ifNameDiffers: question }, 409);
      }
      const email = addressHolder ? null : person.email;
      await this.intake.overwrite(tx, candidate, { ...person, email }, actor);
      await tx.update(Resume, id, { candidateId: candidate.id, jobRoleId: null });
      await this.makeMain(tx, resume, await this.candidates.get(candidate.id, tx), actor);
      if (resume.jobRoleId)
        await this.events.publish(tx, {
          type: 'resume.confirmed_for_role',
          subject: candidateSubject(candidate),
          actor,
          data: { candidateId: candidate.id, jobRoleId: resume.jobRoleId, resumeId: id },
        });
      return this.candidates.get(candidate.id, tx);
    });
  }

  choose(id: number, { leavesShortlists }: ChooseResumeDto, actor: Actor): Promise<Resume> {
    return inTransaction(this.db, async (tx) => {
      const resume = await this.get(id, tx);
      if (!resume.candidateId) throw new FieldErrors({ candidateId: NOT_CONFIRMED }, 409);
      const candidate = await lockRow(tx, Candidate, resume.candidateId, 'candidate');
      await this.makeMain(tx, resume, candidate, actor);
      const choice = { resumeId: id, resumeUrl: null };
      if (!leavesShortlists)
        await this.events.publish(tx, {
          type: 'resume.chosen_for_clients',
          subject: candidateSubject(candidate),
          actor,
          data: { before: candidate, choice },
        });
      return this.get(id, tx);
    });
  }

  remove(id: number, actor: Actor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const { candidateId, name } = await this.lock(tx, id);
      await tx.delete(Resume, id);
      if (candidateId) {
        const subject = candidateSubject(await this.candidates.get(candidateId, tx));
        await this.events.publish(tx, { type: 'resume.deleted', subject, actor, data: { name } });
      }
      return { id };
    });
  }

  /** Its candidate first, if it has one. */
  async lock(tx: EntityManager, id: number): Promise<Resume> {
    const { candidateId } = await this.get(id, tx);
    if (candidateId) await lockIds(tx, 'candidates', [candidateId]);
    return lockRow(tx, Resume, id, 'resume');
  }

  /** For a locked candidate. It goes on new shortlists, and those that they are on keep theirs. */
  private async makeMain(tx: EntityManager, resume: Resume, candidate: Candidate, actor: Actor) {
    await tx.update(Resume, resume.id, { chosenAt: this.clock.now(), isFromApplicant: false });
    await this.candidates.update(candidate.id, { resumeUrl: null }, actor, tx);
    await this.events.publish(tx, {
      type: 'resume.made_main',
      subject: candidateSubject(candidate),
      actor,
      data: { name: resume.name, replacedUrl: candidate.resumeUrl },
    });
  }

  private async insert(
    tx: EntityManager,
    file: NamedBytes,
    columns: Partial<Pick<Resume, 'candidateId' | 'chosenAt' | 'isFromApplicant'>> = {},
  ) {
    const now = this.clock.now();
    const { identifiers } = await tx.insert(Resume, {
      ...file,
      ...columns,
      size: file.bytes.length,
      sha256: sha256(file.bytes),
      createdAt: now,
      nextAttemptAt: now,
    });
    const id = identifiers[0]?.id as number;
    await this.tasks.add(tx, READ_RESUME, [{ id }]);
    return this.get(id, tx);
  }
}
