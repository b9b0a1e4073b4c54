import { ConflictException, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, saveChanges } from '../../platform/database/editing.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { Candidate, ResumeChoice } from '../candidates/candidate.entity.js';
import { IDENTITY_OPEN } from '../candidates/intake.service.js';
import { Resume } from '../candidates/resumes/resume.entity.js';
import { pairSubject, withPair } from '../jobs/pairing.js';
import { lockCandidates } from './match-locks.js';
import type { CreateMatchDto } from './match.dto.js';
import { Match } from './match.entity.js';

interface Applied {
  resumeId: number | null;
  /** Joined to this candidate by its address alone. */
  isInDoubt: boolean;
  /** Staff have made another resume the main one since. */
  isSuperseded: boolean;
}

/** For a row of `applications`, whose file may have come with a later submission than its first. */
export const RESUME_SENT_AT = `greatest(applications.created_at,
  (SELECT created_at FROM resumes WHERE id = applications.resume_id))`;

/** Which resume a client gets. It is fixed on the shortlist entry, and only staff change it. */
@Injectable()
export class MatchResumesService {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  /** For a new entry: the resume that they applied with, or else their main one. */
  async first(
    tx: EntityManager,
    { id, email, resumeId, resumeUrl }: Candidate,
    { jobRoleId, applicationId }: CreateMatchDto,
  ): Promise<ResumeChoice> {
    const applications = await tx.query<Applied[]>(
      `SELECT resume_id AS "resumeId", needs_identity_check AND email = $3 AS "isInDoubt",
         ${RESUME_SENT_AT} < (SELECT chosen_at FROM resumes WHERE id = $4) AS "isSuperseded"
       FROM applications WHERE candidate_id = $1 AND job_role_id = $2 AND id = coalesce($5, id)
       ORDER BY id DESC`,
      [id, jobRoleId, email, resumeId, applicationId],
    );
    if (applicationId && applications.length === 0)
      throw new FieldErrors({ applicationId: 'That is not their application for this role' });
    if (applicationId && applications[0]?.isInDoubt) throw new ConflictException(IDENTITY_OPEN);
    const applied = applications.find(
      (one) => one.resumeId && !one.isInDoubt && (applicationId ?? !one.isSuperseded),
    );
    return applied ? { resumeId: applied.resumeId, resumeUrl: null } : { resumeId, resumeUrl };
  }

  /** For a locked match. Null is the candidate's outside link. */
  async set(tx: EntityManager, match: Match, resumeId: number | null, actor: Actor) {
    const resumeUrl = resumeId ? null : match.candidate.resumeUrl;
    await this.save(tx, match, { resumeId, resumeUrl }, actor);
  }

  /** Taking a link away reaches only the entries that have that link. */
  @OnEvent('resume.chosen_for_clients')
  async setForAll(
    tx: EntityManager,
    { actor, data: { before, choice } }: DomainEvent<'resume.chosen_for_clients'>,
  ): Promise<void> {
    // Every change to an entry takes this lock too. Their roles' would be out of order here.
    await lockCandidates(tx, [before.id]);
    const entries = withPair(tx, Match).where({ candidateId: before.id }).orderBy('row.id');
    for (const match of await entries.getMany()) {
      if (choice.resumeId ?? choice.resumeUrl ?? match.resumeUrl === before.resumeUrl)
        await this.save(tx, match, choice, actor);
    }
  }

  private async save(tx: EntityManager, match: Match, choice: ResumeChoice, actor: Actor) {
    const changes = changesTo(match, choice);
    if (Object.keys(changes).length === 0) return;
    const { resumeId, resumeUrl } = choice;
    const file = resumeId
      ? await tx.findOneBy(Resume, { id: resumeId, candidateId: match.candidateId })
      : undefined;
    if (file === null) throw new FieldErrors({ resumeId: 'That is not one of their resumes' });
    await saveChanges(tx, match, changes, this.clock.now());
    await this.events.publish(tx, {
      type: 'shortlist.resume_changed',
      subject: pairSubject(match),
      actor,
      data: { match, resume: file?.name ?? resumeUrl },
    });
  }
}
