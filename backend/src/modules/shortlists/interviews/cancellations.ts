import { Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, In, IsNull, Not } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus, OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { MailService } from '../../../core/mail/mail.service.js';
import type { LabelledSubject } from '../../../core/records/subject.js';
import { Clock } from '../../../platform/clock.js';
import { saveChanges } from '../../../platform/database/editing.js';
import { lockIds } from '../../../platform/database/locks.js';
import { candidateSubject } from '../../candidates/candidate.entity.js';
import { CandidatesService } from '../../candidates/candidates.service.js';
import { JobRole } from '../../jobs/job-role.entity.js';
import { roleSubject } from '../../jobs/jobs.service.js';
import { pairSubject } from '../../jobs/pairing.js';
import { lockRoles } from '../../jobs/role-locks.js';
import { lockShortlisted } from '../match-locks.js';
import { awaitsStartDate, Match, NOT_INVITED } from '../match.entity.js';
import { Interview, NO_REQUEST } from './interview.entity.js';
import { IS_AHEAD, withMatch } from './interviews.list.js';
import { Invitations } from './invitations.js';

/** A candidate who is Interviewing, with no interview that could still lead to a hire but at the roles in `$2`. */
const HAS_NO_PROSPECT = `
  SELECT FROM candidates WHERE id = $1 AND status = 'interviewing' AND NOT EXISTS (
    SELECT FROM matches entry JOIN job_roles role ON role.id = entry.job_role_id
    WHERE entry.candidate_id = $1 AND role.id <> ALL($2) AND (${awaitsStartDate('entry')}
      OR entry.status NOT IN ('reject', 'hired') AND role.status NOT IN ('complete', 'closed')
        AND EXISTS (SELECT FROM interviews
          WHERE match_id = entry.id AND starts_at IS NOT NULL AND cancelled_at IS NULL)))`;

/** Calls interviews off, including those ahead of a role, candidate or client that is going away. */
@Injectable()
export class Cancellations {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly candidates: CandidatesService,

    private readonly invitations: Invitations,

    private readonly mail: MailService,
  ) {}

  /** For a locked match. Its history and mail are filed under `about`. */
  async callOff(
    tx: EntityManager,
    interview: Interview,
    actor: Actor,
    about: LabelledSubject = pairSubject(interview.match),
  ): Promise<void> {
    const { match, startsAt, sequence } = interview;
    const now = this.clock.now();
    await this.closeRequest(tx, interview, actor);
    const ended = { cancelledAt: now, sequence: sequence + 1, remindAt: null, askVerdictAt: null };
    await saveChanges(tx, interview, ended, now);
    const hasOthers = await tx.existsBy(Interview, { matchId: match.id, cancelledAt: IsNull() });
    if (!hasOthers && ['book_interview', 'interview_scheduled'].includes(match.status)) {
      await saveChanges(tx, match, { status: 'matched', ...NOT_INVITED }, now);
    } else if (startsAt && startsAt > now) await tx.update(Match, match.id, NOT_INVITED);

    await this.events.publish(tx, {
      type: 'interview.cancelled',
      subject: about,
      actor,
      data: { interview },
    });
    if (startsAt && startsAt > now)
      await this.invitations.send(tx, interview, startsAt, actor, about);
    await this.freeCandidate(tx, interview, actor);
  }

  /** Ends the wait for an answer to its proposed times, if it has any. */
  async closeRequest(tx: EntityManager, interview: Interview, actor: Actor): Promise<void> {
    if (interview.proposedTimes.length === 0) return;
    await saveChanges(tx, interview, NO_REQUEST, this.clock.now());
    await this.events.publish(tx, {
      type: 'interview.request_closed',
      subject: pairSubject(interview.match),
      actor,
    });
  }

  async forMatch(tx: EntityManager, { id }: Match, actor: Actor): Promise<void> {
    await this.endAll(tx, { id }, actor);
  }

  /** For a locked match that is about to be deleted. */
  async forRemovedMatch(tx: EntityManager, { id, jobRoleId }: Match, actor: Actor): Promise<void> {
    await this.endAll(tx, { id }, actor, [jobRoleId]);
  }

  /** Only the client is told, and with no name, since nothing of the candidate may be kept. */
  @OnEvent('person.erasing')
  async forErasedPerson(
    tx: EntityManager,
    { actor, data: { person } }: DomainEvent<'person.erasing'>,
  ): Promise<void> {
    for (const one of await this.ahead(tx, { candidateId: In(person.candidateIds) })) {
      Object.assign(one.match.candidate, { fullName: 'a candidate', email: null });
      one.place = null;
      await this.callOff(tx, one, actor, roleSubject(one.match.jobRole));
    }
  }

  /** The hires of a filled role keep their interviews, as they still have reason to meet the client. */
  @OnEvent('role.ended')
  async forEndedRole(tx: EntityManager, { actor, data }: DomainEvent<'role.ended'>): Promise<void> {
    const { id, status } = data.role;
    await lockShortlisted(tx, [id]);
    const match = {
      jobRoleId: id,
      ...(status === 'complete' && { status: Not('hired' as const) }),
    };
    await this.endAll(tx, match, actor);
  }

  /** Those that have been held stay, but lead no further. */
  private async endAll(
    tx: EntityManager,
    match: FindOptionsWhere<Match>,
    actor: Actor,
    leavingRoleIds: number[] = [],
  ) {
    for (const one of await this.ahead(tx, match)) await this.callOff(tx, one, actor);
    for (const held of await withMatch(tx).where({ match, cancelledAt: IsNull() }).getMany()) {
      await this.closeRequest(tx, held, actor);
      await this.freeCandidate(tx, held, actor, leavingRoleIds);
    }
  }

  /** Only a confirmed interview can have made them Interviewing. */
  private async freeCandidate(
    tx: EntityManager,
    { startsAt, match }: Interview,
    actor: Actor,
    leavingRoleIds: number[] = [],
  ) {
    if (!startsAt) return;
    const idle = await tx.query<unknown[]>(HAS_NO_PROSPECT, [match.candidateId, leavingRoleIds]);
    if (idle.length > 0)
      await this.candidates.update(match.candidateId, { status: 'available' }, actor, tx);
  }

  @OnEvent('role.deleting')
  forDeletedRole(tx: EntityManager, { actor, data }: DomainEvent<'role.deleting'>): Promise<void> {
    return this.forDeletedRoles(tx, [data.role.id], actor);
  }

  @OnEvent('client.deleting')
  async forDeletedClient(
    tx: EntityManager,
    { actor, data }: DomainEvent<'client.deleting'>,
  ): Promise<void> {
    const clientCompanyId = data.client.id;
    const roles = await tx.find(JobRole, { select: { id: true }, where: { clientCompanyId } });
    const ids = roles.map(({ id }) => id);
    await lockRoles(tx, ids);
    await this.forDeletedRoles(tx, ids, actor);
  }

  /** A deletion takes the record's history and mail along, so these go under the record that stays. */
  private async forDeletedRoles(tx: EntityManager, ids: number[], actor: Actor) {
    await lockShortlisted(tx, ids);
    for (const one of await this.ahead(tx, { jobRoleId: In(ids) }))
      await this.callOff(tx, one, actor, candidateSubject(one.match.candidate));
    await this.endAll(tx, { jobRoleId: In(ids) }, actor, ids);
    await this.mail.keepCancellations(tx, 'job_role', ids);
  }

  @OnEvent('candidate.deleting')
  async forDeletedCandidates(
    tx: EntityManager,
    { actor, data: { ids } }: DomainEvent<'candidate.deleting'>,
  ): Promise<void> {
    const where = { candidateId: In(ids) };
    const matches = await tx.find(Match, { select: { id: true, jobRoleId: true }, where });
    await lockRoles(
      tx,
      matches.map(({ jobRoleId }) => jobRoleId),
    );
    await lockIds(tx, 'candidates', ids, 'UPDATE');
    for (const one of await this.ahead(tx, where))
      await this.callOff(tx, one, actor, roleSubject(one.match.jobRole));
    await this.mail.keepCancellations(tx, 'candidate', ids);
  }

  private ahead(tx: EntityManager, match: FindOptionsWhere<Match>) {
    return withMatch(tx)
      .where({ match })
      .andWhere(IS_AHEAD, { now: this.clock.now() })
      .orderBy('row.id')
      .getMany();
  }
}
