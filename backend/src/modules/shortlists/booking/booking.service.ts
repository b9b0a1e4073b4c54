import { ConflictException, HttpException, Injectable } from '@nestjs/common';
import { type EntityManager, IsNull, Not } from 'typeorm';
import { type Actor, SYSTEM } from '../../../core/access/actor.js';
import { EventBus, OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { Clock } from '../../../platform/clock.js';
import { labelled } from '../../../shared/facts.js';
import type { Span } from '../../../shared/spans.js';
import { BusyTimes } from '../../calendars/busy-times.js';
import { TAKEN } from '../../calendars/hosts.js';
import type { Contact } from '../../clients/contacts/contacts.service.js';
import { pairSubject } from '../../jobs/pairing.js';
import { Cancellations } from '../interviews/cancellations.js';
import { Interviewers } from '../interviews/interviewers.js';
import { Interview } from '../interviews/interview.entity.js';
import { InterviewsService } from '../interviews/interviews.service.js';
import { lockMatch, lockShortlisted } from '../match-locks.js';
import { mayBook, mayMeet, openOfferOf } from '../match-rules.js';
import { Match, NOT_INVITED } from '../match.entity.js';
import { StepMails } from '../step-mails.js';
import type { ChooseInterviewTimeDto } from './interview-plan.dto.js';
import { InterviewPlan } from './interview-plan.entity.js';
import { openSlots, spanOf } from './open-slots.js';

export const NOT_BOOKABLE = 'This interview can no longer be booked or moved here. Please call us.';
export const NO_TIMES = 'The client has no open times that they could book. Add some under Brief.';
export const HAS_BEGUN = 'This interview’s time has come, so it was not cancelled. Please call us.';
const TOO_MANY = 'We can’t take more changes to this interview online. Please call us.';

/** Each booking, move and cancellation mails both sides. */
const MOST_CHANGES = 12;

const OTHER_INTERVIEWS = `
  SELECT starts_at AS "startsAt", starts_at + minutes * interval '1 minute' AS "endsAt"
  FROM interviews other JOIN matches entry ON entry.id = other.match_id
  WHERE cancelled_at IS NULL AND starts_at > $1::timestamptz - interval '1 day' AND starts_at < $2
    AND other.id <> $3 AND (entry.candidate_id = $4 OR lower(contact_email) = lower($5))`;

/** What can be booked for a shortlist entry. */
export interface Opening {
  host: Contact;
  minutes: number;
  place: string | null;
  slots: Date[];
}

/** Books and moves interviews from the client's open times, with no staff in between. */
@Injectable()
export class BookingService {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly busyTimes: BusyTimes,
    private readonly cancellations: Cancellations,
    private readonly interviewers: Interviewers,
    private readonly interviews: InterviewsService,
    private readonly mails: StepMails,
  ) {}

  /** An interview that is booked keeps its host, length and place, and is not in its own way. */
  async opening(tx: EntityManager, match: Match): Promise<Opening | undefined> {
    const plan = await tx.findOneBy(InterviewPlan, { jobRoleId: match.jobRoleId });
    if (!plan) return undefined;
    const booked = await this.interviews.booked(tx, match);
    const host = await this.interviewers.find(
      tx,
      match.jobRole,
      booked?.contactEmail ?? plan.interviewerEmail,
    );
    if (!host) return undefined;
    const { minutes, place } = booked ?? plan;
    const now = this.clock.now();
    const until = spanOf(plan.openHours.at(-1) ?? now, 60).endsAt;
    const busy = [
      ...(await tx.query<Span[]>(OTHER_INTERVIEWS, [
        now,
        until,
        booked?.id ?? 0,
        match.candidateId,
        host.email,
      ])),
      ...(await this.busyTimes.of(tx, host, now, until)),
    ];
    return { host, minutes, place, slots: openSlots(plan.openHours, { now, minutes, busy }) };
  }

  /** For a locked match. Returns their link, or nothing if there is no time that they could book. */
  async invite(tx: EntityManager, match: Match, actor: Actor): Promise<string | undefined> {
    if (!mayMeet(match) || (await this.interviews.booked(tx, match))) return undefined;
    const opening = await this.opening(tx, match);
    if (!opening?.slots.length) return undefined;
    await tx.update(Match, match.id, { invitedAt: this.clock.now(), askedForTimesAt: null });
    await this.events.publish(tx, {
      type: 'interview.invited',
      subject: pairSubject(match),
      actor,
      data: { match },
    });
    const { host, minutes, place } = opening;
    return this.mails.toCandidate(tx, 'book', match, {
      by: actor,
      facts: labelled({
        With: `${host.fullName}, ${host.companyName}`,
        Length: `${minutes} minutes`,
        Where: place,
      }),
    });
  }

  /** Unless they have a link already, have an offer to answer, or could not be sent one. */
  async inviteOnce(tx: EntityManager, match: Match, actor: Actor): Promise<void> {
    const isWaiting = match.invitedAt === null || match.askedForTimesAt !== null;
    if (!isWaiting || !match.candidate.email || openOfferOf(match)) return;
    if (!(await this.interviews.requested(tx, match))) await this.invite(tx, match, actor);
  }

  /** For a locked match, once the client has added hours. Someone who is booked wanted them to move it. */
  async sendMoreTimes(tx: EntityManager, match: Match, actor: Actor): Promise<void> {
    const startsAt = (await this.interviews.booked(tx, match))?.startsAt;
    if (!startsAt) return this.inviteOnce(tx, match, actor);
    const opening = await this.opening(tx, match);
    if (!opening?.slots.some((slot) => slot.getTime() !== startsAt.getTime())) return;
    await tx.update(Match, match.id, NOT_INVITED);
    await this.mails.toCandidate(tx, 'timesAdded', match, { by: actor });
  }

  /** For a locked match. It books the interview, or moves the one that is booked. */
  async choose(
    tx: EntityManager,
    match: Match,
    choice: ChooseInterviewTimeDto,
    actor: Actor,
  ): Promise<void> {
    const booked = await this.interviews.booked(tx, match);
    const isChosen = (time: Date | null) => time?.getTime() === Date.parse(choice.startsAt);
    if (booked && isChosen(booked.startsAt)) return;
    const isCandidate = actor.type === 'visitor';
    if (!booked && !(isCandidate && mayBook(match))) throw new ConflictException(NOT_BOOKABLE);
    await this.assertFewChanges(tx, match);
    const opening = await this.opening(tx, match);
    if (!opening?.slots.some(isChosen)) throw new ConflictException(TAKEN);

    const { host, minutes, place } = opening;
    const interview = await this.interviews.comingOrNew(tx, match, host);
    await this.interviews.settle(
      tx,
      interview,
      { startsAt: choice.startsAt, minutes, place },
      actor,
      {
        hostEmail: host.email,
        candidateTimeZone: isCandidate ? choice.timeZone : undefined,
        overlapMessage: TAKEN,
      },
    );
  }

  /** For a locked match. A candidate who cancels may book again. */
  async cancel(
    tx: EntityManager,
    match: Match,
    actor: Actor,
    message: string | null = null,
  ): Promise<void> {
    const interview = await this.interviews.booked(tx, match);
    if (!interview) {
      // Cancelling twice is no fault. But one that has begun still has somebody waiting at it.
      const where = { matchId: match.id, startsAt: Not(IsNull()) };
      const last = await tx.findOne(Interview, { where, order: { id: 'DESC' } });
      if (last && !last.cancelledAt) throw new ConflictException(HAS_BEGUN);
      return;
    }
    await this.cancellations.callOff(tx, interview, actor);
    if (actor.type === 'visitor') await tx.update(Match, match.id, { invitedAt: this.clock.now() });
    await this.events.publish(tx, {
      type: 'interview.cancelled_by_guest',
      subject: pairSubject(match),
      actor,
      data: { interview, message },
    });
  }

  /** For a locked match. What the candidate wrote goes only to staff. */
  async askForTimes(
    tx: EntityManager,
    match: Match,
    actor: Actor,
    message: string | null,
  ): Promise<void> {
    if (!mayBook(match) && !(await this.interviews.booked(tx, match)))
      throw new ConflictException(NOT_BOOKABLE);
    if (match.askedForTimesAt) return;
    await tx.update(Match, match.id, { askedForTimesAt: this.clock.now() });
    await this.events.publish(tx, {
      type: 'interview.times_wanted',
      subject: pairSubject(match),
      actor,
      data: { match, message },
    });
    const host = await this.interviewers.ofRole(tx, match.jobRole);
    if (host) await this.mails.toPortal(tx, 'moreTimes', match, host, { by: SYSTEM });
  }

  @OnEvent('shortlist.shared')
  async inviteAtOnce(
    tx: EntityManager,
    { actor, data: { match } }: DomainEvent<'shortlist.shared'>,
  ): Promise<void> {
    if (await tx.existsBy(InterviewPlan, { jobRoleId: match.jobRoleId, booksAtOnce: true }))
      await this.inviteOnce(tx, await lockMatch(tx, match.id), actor);
  }

  /** Or reopening the role, months later, would revive them. */
  @OnEvent('role.ended')
  async endInvitations(tx: EntityManager, { data }: DomainEvent<'role.ended'>): Promise<void> {
    await lockShortlisted(tx, [data.role.id]);
    await tx.update(Match, { jobRoleId: data.role.id }, NOT_INVITED);
  }

  private async assertFewChanges(tx: EntityManager, { id: matchId }: Match) {
    const interviews = await tx.findBy(Interview, { matchId });
    const changes = interviews.reduce((sum, { sequence }) => sum + sequence + 1, 0);
    if (changes >= MOST_CHANGES) throw new HttpException(TOO_MANY, 429);
  }
}
