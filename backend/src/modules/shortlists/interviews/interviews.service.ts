import { randomUUID } from 'node:crypto';
import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import type { StaffActor, Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { timeAhead } from '../../../core/settings/appointments.js';
import { Clock } from '../../../platform/clock.js';
import { assertFresh, changesTo, saveChanges, stamps } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { isSameAddress } from '../../../platform/email-address.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { findPage } from '../../../platform/listing/page.js';
import { CandidatesService } from '../../candidates/candidates.service.js';
import { type Contact, ContactsService } from '../../clients/contacts/contacts.service.js';
import { JobsService } from '../../jobs/jobs.service.js';
import { pairSubject } from '../../jobs/pairing.js';
import { assertHiring } from '../../jobs/role-rules.js';
import { lockMatch } from '../match-locks.js';
import { asShared, type Match } from '../match.entity.js';
import { Cancellations } from './cancellations.js';
import type {
  CreateInterviewDto,
  ProposeInterviewDto,
  UpdateInterviewDto,
} from './interview.dto.js';
import { Interview, NO_REQUEST } from './interview.entity.js';
import { IS_AHEAD, withMatch } from './interviews.list.js';
import { Invitations } from './invitations.js';

export const CANCELLED = 'This interview was cancelled. Arrange a new one.';

export const NOBODY_TO_INVITE =
  'None of this client’s contacts has access. On the client’s page, restore one’s or add another.';

const DEFAULT_MINUTES = 30;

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
    private readonly contacts: ContactsService,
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

  coming(tx: EntityManager, { id: matchId }: Match): Promise<Interview | null> {
    return withMatch(tx).where({ matchId }).andWhere(IS_AHEAD, { now: this.clock.now() }).getOne();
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
    const interview = (await this.coming(tx, match)) ?? (await this.open(tx, match, contact));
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
      const admitted = await this.hostsFor(tx, match);
      const contact = admitted.find(({ email }) => email === (contactEmail ?? email));
      if (!contact) throw new FieldErrors({ contactEmail: 'Choose one of the client’s contacts' });
      const interview = (await this.coming(tx, match)) ?? (await this.open(tx, match, contact));
      return this.settle(tx, interview, input, staff);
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
    const { clientCompanyId } = match.jobRole;
    const hosts = await this.contacts.admitted({ clientCompanyId }, tx);
    if (hosts.some(({ email }) => isSameAddress(email, contactEmail)))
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

  private async hostsFor(tx: EntityManager, { jobRole: { clientCompanyId } }: Match) {
    const [first, ...others] = await this.contacts.admitted({ clientCompanyId }, tx);
    if (!first) throw new ConflictException(NOBODY_TO_INVITE);
    return [first, ...others] as const;
  }

  private async lock(tx: EntityManager, id: number) {
    await lockMatch(tx, (await this.get(id, tx)).matchId);
    return this.get(id, tx);
  }

  private async open(tx: EntityManager, { id: matchId }: Match, { fullName, email }: Contact) {
    const details = {
      matchId,
      contactName: fullName,
      contactEmail: email,
      minutes: DEFAULT_MINUTES,
    };
    const { id } = await tx.save(
      tx.create(Interview, { ...details, uid: randomUUID(), ...stamps(this.clock.now()) }),
    );
    return this.get(id, tx);
  }

  private async settle(
    tx: EntityManager,
    interview: Interview,
    input: Omit<UpdateInterviewDto, 'updatedAt'>,
    staff: StaffActor,
  ) {
    await this.assertMayMeet(tx, interview);
    const { match, sequence } = interview;
    const now = this.clock.now();
    const startsAt = timeAhead(
      this.clock,
      input.startsAt ?? interview.startsAt?.toISOString() ?? '',
      'startsAt',
    );
    // Someone whose access has been withdrawn hears no more of the candidate.
    const hosts = await this.hostsFor(tx, match);
    const host =
      hosts.find(({ email }) => isSameAddress(email, interview.contactEmail)) ?? hosts[0];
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
      await this.dropRequest(tx, interview, staff);
      return interview;
    }

    await this.cancellations.closeRequest(tx, interview, staff);
    await saveChanges(
      tx,
      interview,
      { ...changes, sequence: sequence + 1, confirmedBy: staff.id },
      now,
    );
    // Only a new interview brings back someone who was rejected.
    const isDecided = match.status === 'hired' || (match.status === 'reject' && sequence >= 0);
    const status = isDecided ? match.status : 'interview_scheduled';
    // The invitation names the candidate to the client, so the portal shows them too.
    await saveChanges(
      tx,
      match,
      changesTo(match, { status, ...asShared(await lockMatch(tx, match.id), now) }),
      now,
    );
    if (status !== 'reject' && match.candidate.status === 'available') {
      await this.candidates.update(match.candidateId, { status: 'interviewing' }, staff, tx);
    }
    await this.events.publish(tx, {
      type: sequence < 0 ? 'interview.confirmed' : 'interview.changed',
      subject: pairSubject(match),
      actor: staff,
      data: { interview },
    });
    await this.invitations.send(tx, interview, startsAt, staff);
    return interview;
  }

  /** Staff may change one that is booked, but a role that has ended takes no other. */
  private async assertMayMeet(tx: EntityManager, { match, startsAt }: Interview) {
    if (startsAt && startsAt > this.clock.now()) return;
    assertHiring(await this.jobs.get(match.jobRoleId, tx));
  }
}
