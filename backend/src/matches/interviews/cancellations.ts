import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, In, IsNull, Not } from 'typeorm';
import { ActivityService, type LabelledSubject } from '../../activity/activity.service.js';
import { candidateSubject } from '../../candidates/candidate.entity.js';
import { CandidatesService } from '../../candidates/candidates.service.js';
import { ClientsService } from '../../clients/clients.service.js';
import type { Actor } from '../../common/access.js';
import { Clock } from '../../common/clock.js';
import { saveChanges } from '../../common/editing.js';
import { JobRole } from '../../jobs/job-role.entity.js';
import { JobsService, roleSubject } from '../../jobs/jobs.service.js';
import { pairSubject } from '../../jobs/pairing.js';
import { lockRoles } from '../../jobs/role-locks.js';
import { MailService } from '../../mail/mail.service.js';
import { lockShortlisted } from '../match-locks.js';
import { Match } from '../match.entity.js';
import { Interview, NO_REQUEST } from './interview.entity.js';
import { IS_AHEAD, withMatch } from './interviews.list.js';
import { Invitations } from './invitations.js';

/** Calls interviews off, including those ahead of a role, candidate or client that is going away. */
@Injectable()
export class Cancellations implements OnModuleInit {
  constructor(
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly candidates: CandidatesService,
    private readonly clients: ClientsService,
    private readonly invitations: Invitations,
    private readonly jobs: JobsService,
    private readonly mail: MailService,
  ) {}

  onModuleInit(): void {
    this.jobs.afterEnd.add((tx, role, actor) => this.forEndedRole(tx, role, actor));
    this.jobs.beforeRemove.add((tx, id, actor) => this.forDeletedRoles(tx, [id], actor));
    this.clients.beforeRemove.add((tx, id, actor) => this.forDeletedClient(tx, id, actor));
    this.candidates.beforeRemove.add((tx, ids, actor) => this.forDeletedCandidates(tx, ids, actor));
  }

  /** For a locked match. Its history and mail are filed under `about`. */
  async callOff(
    tx: EntityManager,
    interview: Interview,
    actor: Actor,
    about: LabelledSubject = pairSubject(interview.match),
  ): Promise<void> {
    const { match, startsAt, sequence } = interview;
    const now = this.clock.now();
    const changes = { ...NO_REQUEST, cancelledAt: now, sequence: sequence + 1 };
    await saveChanges(tx, interview, changes, now);
    const summary = await this.invitations.describe(tx, interview, 'Cancelled');
    await this.activity.record(tx, about, actor, { kind: 'interview', summary });
    if (startsAt && startsAt > now)
      await this.invitations.send(tx, interview, startsAt, actor, about);
    const hasOthers = await tx.existsBy(Interview, { matchId: match.id, cancelledAt: IsNull() });
    if (!hasOthers && ['book_interview', 'interview_scheduled'].includes(match.status)) {
      await saveChanges(tx, match, { status: 'matched' }, now);
    }
  }

  async forMatch(tx: EntityManager, { id }: Match, actor: Actor): Promise<void> {
    for (const one of await this.ahead(tx, { id })) await this.callOff(tx, one, actor);
  }

  /** Only the client is told, and with no name, since nothing of the candidate may be kept. */
  async forErasedCandidates(tx: EntityManager, ids: number[], actor: Actor): Promise<void> {
    for (const one of await this.ahead(tx, { candidateId: In(ids) })) {
      Object.assign(one.match.candidate, { fullName: 'a candidate', email: null });
      one.place = null;
      await this.callOff(tx, one, actor, roleSubject(one.match.jobRole));
    }
  }

  /** The hires of a filled role keep their interviews, as they still have reason to meet the client. */
  private async forEndedRole(tx: EntityManager, { id, status }: JobRole, actor: Actor) {
    await lockShortlisted(tx, [id]);
    const match = {
      jobRoleId: id,
      ...(status === 'complete' && { status: Not('hired' as const) }),
    };
    for (const one of await this.ahead(tx, match)) await this.callOff(tx, one, actor);
    // A request to move one whose time has passed could no longer be confirmed.
    for (const one of await withMatch(tx).where({ match, cancelledAt: IsNull() }).getMany()) {
      if (one.proposedTimes.length > 0) await saveChanges(tx, one, NO_REQUEST, this.clock.now());
    }
  }

  private async forDeletedClient(tx: EntityManager, clientCompanyId: number, actor: Actor) {
    await tx.query('SELECT FROM client_companies WHERE id = $1 FOR UPDATE', [clientCompanyId]);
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
    for (const id of ids) await this.mail.keepCancellations(tx, { type: 'job_role', id });
  }

  private async forDeletedCandidates(tx: EntityManager, ids: number[], actor: Actor) {
    const where = { candidateId: In(ids) };
    const matches = await tx.find(Match, { select: { id: true, jobRoleId: true }, where });
    await lockRoles(
      tx,
      matches.map(({ jobRoleId }) => jobRoleId),
    );
    await tx.query('SELECT FROM candidates WHERE id = ANY($1) ORDER BY id FOR UPDATE', [ids]);
    for (const one of await this.ahead(tx, where))
      await this.callOff(tx, one, actor, roleSubject(one.match.jobRole));
    for (const id of ids) await this.mail.keepCancellations(tx, { type: 'candidate', id });
  }

  private ahead(tx: EntityManager, match: FindOptionsWhere<Match>) {
    return withMatch(tx)
      .where({ match })
      .andWhere(IS_AHEAD, { now: this.clock.now() })
      .orderBy('row.id')
      .getMany();
  }
}
