import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Alert } from '../../modules/alerts/alert.entity.js';
import { Application } from '../../modules/applications/application.entity.js';
import { ApplicationsService } from '../../modules/applications/applications.service.js';
import { stageForReview } from '../../modules/applications/pipeline/stage-rules.js';
import { StagesService } from '../../modules/applications/pipeline/stages.service.js';
import { CANDIDATE_RECORD } from '../../modules/candidates/candidate.record.js';
import { CandidatesService } from '../../modules/candidates/candidates.service.js';
import { IntakeService } from '../../modules/candidates/intake.service.js';
import { pairSubject } from '../../modules/jobs/pairing.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { DistinctPair } from './distinct-pair.entity.js';
import { MergeService } from './merge.service.js';

export const ALREADY_DECIDED = 'A colleague has already answered this the other way.';

/**
 * Settles whether an applicant is the candidate who has their address. They have a record of their
 * own until then, except in applications that an earlier release joined by the address alone.
 */
@Injectable()
export class ApplicantsService {
  constructor(
    private readonly db: EntityManager,
    private readonly events: EventBus,
    private readonly applications: ApplicationsService,
    private readonly candidates: CandidatesService,
    private readonly intake: IntakeService,
    private readonly merging: MergeService,
    private readonly stages: StagesService,
  ) {}

  identify(id: number, isSamePerson: boolean, actor: Actor): Promise<Application> {
    return inTransaction(this.db, async (tx) => {
      // The merge would take it, but too late.
      await takeLock(tx, 'bin');
      await this.intake.lockPerson(tx, await this.applications.get(id, tx));
      const application = await this.applications.lock(tx, id);
      const { addressHolder: holder, candidate, email, fullName } = application;
      const isJoined = candidate.email === email;
      if (!holder) {
        if (isJoined !== isSamePerson) throw new ConflictException(ALREADY_DECIDED);
        return application;
      }
      if (isSamePerson && !isJoined)
        await this.merging.merge(CANDIDATE_RECORD, holder.id, { otherId: candidate.id }, actor, tx);
      if (!isSamePerson) {
        const ownId = isJoined ? await this.split(tx, application, actor) : candidate.id;
        // A shared phone would otherwise have them suggested as duplicates.
        const pair = { firstId: Math.min(holder.id, ownId), secondId: Math.max(holder.id, ownId) };
        await tx
          .createQueryBuilder()
          .insert()
          .into(DistinctPair)
          .values({ kind: 'candidate', ...pair })
          .orIgnore()
          .execute();
      }
      await tx.update(Application, id, { needsIdentityCheck: false, offersDetails: isSamePerson });

      const settled = await this.applications.get(id, tx);
      await this.events.publish(tx, {
        type: 'application.identified',
        subject: pairSubject(settled),
        actor,
        data: { fullName, holderName: holder.fullName, isSamePerson },
      });
      return settled;
    });
  }

  /** Moves an application to a record of its own, with its file, its history entry and its alert. */
  private async split(tx: EntityManager, application: Application, actor: Actor): Promise<number> {
    const { id, candidateId: from, jobRoleId, resumeId } = application;
    const { fullName, email, phone, location, yearsExperience, experience } = application;
    const person = { fullName, phone, location, yearsExperience, experience };
    let { candidate: own } = await this.intake.findOrAdd(tx, { ...person, email }, actor);
    if (own.id === from) own = await this.candidates.create(person, actor, tx);

    const held = await this.stages.current(tx, { candidateId: own.id, jobRoleId });
    const stage = held?.stage ?? stageForReview(application.qualified, 'new');
    await tx.update(Application, id, { candidateId: own.id, isCurrent: !held, stage });
    await this.stages.handOn(tx, application, actor);
    const [, moved] = await tx.query<[unknown, number]>(
      `UPDATE resumes SET candidate_id = $2, chosen_at = created_at WHERE id = $3 AND candidate_id = $1
         AND NOT EXISTS (SELECT FROM applications
           WHERE resume_id = $3 AND candidate_id = $1 AND full_name <> $4)`,
      [from, own.id, resumeId, fullName],
    );
    if (moved > 0) {
      const sql = 'UPDATE matches SET resume_id = NULL WHERE candidate_id = $1 AND resume_id = $2';
      await tx.query(sql, [from, resumeId]);
    }
    for (const [table, text] of [
      ['activity', 'summary'],
      ['alerts', 'message'],
    ] as const) {
      await tx.query(
        `UPDATE ${table} SET candidate_id = $2
         WHERE candidate_id = $1 AND job_role_id = $3 AND starts_with(${text}, $4)`,
        [from, own.id, jobRoleId, `${fullName} applied for `],
      );
    }
    await tx.update(Alert, { candidateId: own.id, email }, { email: null });
    return own.id;
  }
}
