import { randomUUID } from 'node:crypto';
import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { type Actor, type StaffActor, staffIdOf } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { timeAhead } from '../../../core/settings/appointments.js';
import { Clock } from '../../../platform/clock.js';
import { assertFresh, changesTo, saveChanges, stamps } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { explainViolations } from '../../../platform/database/violations.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { findPage } from '../../../platform/listing/page.js';
import { reminderFor } from '../../calendars/host-mail.js';
import { CandidatesService } from '../../candidates/candidates.service.js';
import type { Contact } from '../../clients/contacts/contacts.service.js';
import { JobsService } from '../../jobs/jobs.service.js';
import { pairSubject } from '../../jobs/pairing.js';
import { assertHiring } from '../../jobs/role-rules.js';
import { InterviewPlan } from '../booking/interview-plan.entity.js';
import { spanOf } from '../booking/open-slots.js';
import { lockMatch } from '../match-locks.js';
import { asShared, type Match, NOT_INVITED } from '../match.entity.js';
import { Cancellations } from './cancellations.js';
import type {
  CreateInterviewDto,
  ProposeInterviewDto,
  UpdateInterviewDto,
} from './interview.dto.js';
import { Interview, NO_REQUEST } from './interview.entity.js';
import { Interviewers, NOBODY_TO_INVITE } from './interviewers.js';
import { IS_AHEAD, withMatch } from './interviews.list.js';
import { Invitations } from './invitations.js';

export const CANCELLED = 'This interview was cancelled. Arrange a new one.';

export const DEFAULT_MINUTES = 30;

/** For an interview that is not staff's to settle. */
interface SelfBooked {
  hostEmail?: string;
  candidateTimeZone?: string;
  /** In place of the one for staff, which says who is busy. */
  overlapMessage?: string;
}

/** The length and place that staff sent, or else those that the client asked for with the move. */
function arrangementFor(
  interview: Interview,
  startsAt: Date,
  { minutes, place }: Pick<UpdateInterviewDto, 'minutes' | 'place'>,
) {
  const isChosen = (time: Date | null) => time?.getTime() === startsAt.getTime();
  if (isChosen(interview.startsAt) && !interview.proposedTimes.some(isChosen))
    return { minutes, place };
  return {
    minutes: minutes ?? interview.proposedMinutes ?? undefined,
    place: place === undefined ? (interview.proposedPlace ?? undefined) : place,
  };
}

/** A match has at most one interview ahead of it. Later rounds follow when that one has begun. */
@Injectable()
export class InterviewsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly cancellations: Cancellations,
    private readonly candidates: CandidatesService,
    private readonly interviewers: Interviewers,
    private readonly invitations: Invitations,
    private readonly jobs: JobsService,
  ) {}

  list(query: ListQuery) {
    return findPage(withMatch(this.db).setParameter('now', this.clock.now()), query);
  }

  async get(id: number, tx = this.db): Promise<Interview> {
    const interview = await withMatch(tx).where({ id }).getOne();
    if (!interview) throw notFound('interview');
    return interview;
  }

  /** A merge can leave two. It is then the one that `latest` gives, which the links show. */
  coming(tx: EntityManager, { id: matchId }: Match): Promise<Interview | null> {
    return withMatch(tx)
      .where({ matchId })
      .andWhere(IS_AHEAD, { now: this.clock.now() })
      .orderBy('row.startsAt', 'DESC', 'NULLS LAST')
      .getOne();
  }

  /** The one that is coming, if it has a time. */
  async booked(tx: EntityManager, match: Match): Promise<Interview | undefined> {
    const coming = await this.coming(tx, match);
    return coming?.startsAt ? coming : undefined;
  }

  /** The last that was given a time, and not cancelled. */
  latest(tx: EntityManager, { id: matchId }: Match): Promise<Interview | null> {
    return withMatch(tx)
      .where({ matchId, cancelledAt: IsNull(), startsAt: Not(IsNull()) })
      .orderBy('row.startsAt', 'DESC')
      .getOne();
  }

  /** For a locked match. A new one has the length and place of the role's plan. */
  async comingOrNew(
    tx: EntityManager,
    match: Match,
    { fullName, email }: Contact,
  ): Promise<Interview> {
    const coming = await this.coming(tx, match);
    if (coming) return coming;
    const plan = await tx.findOneBy(InterviewPlan, { jobRoleId: match.jobRoleId });
    const details = {
      matchId: match.id,
      contactName: fullName,
      contactEmail: email,
      minutes: plan?.minutes ?? DEFAULT_MINUTES,
      place: plan?.place,
    };
    const { id } = await tx.save(
      tx.create(Interview, { ...details, uid: randomUUID(), ...stamps(this.clock.now()) }),
    );
    return this.get(id, tx);
  }

  /** The one whose proposed times await an answer, even if its own time has passed. */
  requested(tx: EntityManager, { id: matchId }: Match): Promise<Interview | null> {
    return withMatch(tx)
      .where({ matchId })
      .andWhere(`row.proposed_times <> '{}'`)
      .orderBy('row.id', 'DESC')
      .getOne();
  }

  /** For a locked match. Returns the times, or nothing if they are those already proposed. */
  async propose(
    tx: EntityManager,
    match: Match,
    { times, ...details }: ProposeInterviewDto,
    contact: Contact,
  ) {
    const proposedTimes = [
      ...new Set(times.map((time) => timeAhead(this.clock, time, 'times').getTime())),
    ]
      .sort((a, b) => a - b)
      .map((time) => new Date(time));
    const interview = await this.comingOrNew(tx, match, contact);
    await this.assertMayMeet(tx, interview);
    const { message = null, minutes = null, place = null } = details;
    // What both sides have been invited to changes only when staff confirm.
    const asked = interview.startsAt ? { proposedMinutes: minutes, proposedPlace: place } : details;
    const changes = changesTo(interview, { ...asked, message, proposedTimes });
    await saveChanges(tx, interview, changes, this.clock.now());
    return Object.keys(changes).length > 0 ? proposedTimes : undefined;
  }

  arrange({ matchId, contactEmail, ...input }: CreateInterviewDto, staff: StaffActor) {
    return inTransaction(this.db, async (tx) => {
      const match = await lockMatch(tx, matchId);
      const usual = await this.interviewers.ofRole(tx, match.jobRole);
      if (!usual) throw new ConflictException(NOBODY_TO_INVITE);
      const contact = contactEmail
        ? await this.interviewers.only(tx, match.jobRole, contactEmail)
        : usual;
      if (!contact) throw new FieldErrors({ contactEmail: 'Choose one of the client’s contacts' });
      return this.settle(tx, await this.comingOrNew(tx, match, contact), input, staff);
    });
  }

  /** Confirms it, or changes one that is confirmed. */
  update(id: number, { updatedAt, ...input }: UpdateInterviewDto, staff: StaffActor) {
    return inTransaction(this.db, async (tx) => {
      const interview = await this.lock(tx, id);
      if (interview.cancelledAt) throw new ConflictException(CANCELLED);
      assertFresh(interview, updatedAt);
      return this.settle(tx, interview, input, staff);
    });
  }

  cancel(id: number, actor: Actor): Promise<Interview> {
    return inTransaction(this.db, async (tx) => {
      const interview = await this.lock(tx, id);
      if (!interview.cancelledAt) await this.cancellations.callOff(tx, interview, actor);
      return interview;
    });
  }

  cancelRequest(id: number, staff: StaffActor): Promise<Interview> {
    return inTransaction(this.db, async (tx) => {
      const interview = await this.lock(tx, id);
      await this.dropRequest(tx, interview, staff);
      return interview;
    });
  }

  /** For a locked match. A confirmed time stands. */
  async dropRequest(tx: EntityManager, interview: Interview, actor: Actor): Promise<void> {
    const { proposedTimes, startsAt, contactEmail, match } = interview;
    if (proposedTimes.length === 0) return;
    if (!startsAt) return this.cancellations.callOff(tx, interview, actor);
    await this.cancellations.closeRequest(tx, interview, actor);
    await this.events.publish(tx, {
      type: 'interview.move_dropped',
      subject: pairSubject(match),
      actor,
      data: { interview },
    });
    if (actor.type === 'client' || startsAt <= this.clock.now()) return;
    if (await this.interviewers.only(tx, match.jobRole, contactEmail))
      await this.invitations.sendUnchanged(tx, interview, startsAt, actor);
  }

  async dropProposedTimes(tx: EntityManager, match: Match, actor: Actor): Promise<void> {
    await tx.delete(Interview, { matchId: match.id, startsAt: IsNull() });
    await tx.update(Interview, { matchId: match.id }, NO_REQUEST);
    await this.events.publish(tx, {
      type: 'interview.request_closed',
      subject: pairSubject(match),
      actor,
    });
  }

  async lock(tx: EntityManager, id: number) {
    await lockMatch(tx, (await this.get(id, tx)).matchId);
    return this.get(id, tx);
  }

  /** For a locked match. It confirms the time, and tells both sides. */
  async settle(
    tx: EntityManager,
    interview: Interview,
    input: Omit<UpdateInterviewDto, 'updatedAt'>,
    actor: Actor,
    { hostEmail = interview.contactEmail, candidateTimeZone, overlapMessage }: SelfBooked = {},
  ): Promise<Interview> {
    await this.assertMayMeet(tx, interview);
    const { match, sequence } = interview;
    const now = this.clock.now();
    const startsAt = timeAhead(
      this.clock,
      input.startsAt ?? interview.startsAt?.toISOString() ?? '',
      'startsAt',
    );
    // Someone whose access has been withdrawn hears no more of the candidate.
    const host = await this.interviewers.get(tx, match.jobRole, hostEmail);
    const handOver = host.email !== interview.contactEmail && {
      contactName: host.fullName,
      contactEmail: host.email,
    };
    const changes = changesTo(interview, {
      ...arrangementFor(interview, startsAt, input),
      ...handOver,
      startsAt,
    });
    if (Object.keys(changes).length === 0) {
      await this.dropRequest(tx, interview, actor);
      return interview;
    }

    await this.cancellations.closeRequest(tx, interview, actor);
    const effects = {
      sequence: sequence + 1,
      confirmedBy: staffIdOf(actor) ?? interview.confirmedBy,
      allowsOverlap: input.allowOverlap ?? false,
      candidateTimeZone: candidateTimeZone ?? interview.candidateTimeZone,
      remindAt: reminderFor(this.clock, startsAt),
      askVerdictAt: spanOf(startsAt, changes.minutes ?? interview.minutes).endsAt,
      verdict: null,
    };
    const busy = (name: string) => () =>
      new FieldErrors(
        { startsAt: overlapMessage ?? `${name} has another interview at that time` },
        409,
      );
    await explainViolations(saveChanges(tx, interview, { ...changes, ...effects }, now), {
      interviews_interviewer_overlap: busy(host.fullName),
      interviews_candidate_overlap: busy(match.candidate.fullName),
    });
    // Only a new interview brings back someone who was rejected.
    const isDecided = match.status === 'hired' || (match.status === 'reject' && sequence >= 0);
    const status = isDecided ? match.status : 'interview_scheduled';
    // The invitation names the candidate to the client, so the portal shows them too.
    const wasShared = match.sharedAt !== null;
    const shared = asShared(await lockMatch(tx, match.id), now);
    await saveChanges(tx, match, changesTo(match, { status, ...NOT_INVITED, ...shared }), now);
    if (!wasShared)
      await this.events.publish(tx, {
        type: 'shortlist.shared',
        subject: pairSubject(match),
        actor,
        data: { match },
      });
    if (status !== 'reject' && match.candidate.status === 'available') {
      await this.candidates.update(match.candidateId, { status: 'interviewing' }, actor, tx);
    }
    await this.events.publish(tx, {
      type: sequence < 0 ? 'interview.confirmed' : 'interview.changed',
      subject: pairSubject(match),
      actor,
      data: { interview },
    });
    await this.invitations.send(tx, interview, startsAt, actor);
    return interview;
  }

  /** Staff may change one that is booked, but a role that has ended takes no other. */
  private async assertMayMeet(tx: EntityManager, { match, startsAt }: Interview) {
    if (startsAt && startsAt > this.clock.now()) return;
    assertHiring(await this.jobs.get(match.jobRoleId, tx));
  }
}
