import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import { type Actor, type StaffActor, staffIdOf, SYSTEM } from '../../../../core/access/actor.js';
import { EventBus } from '../../../../core/events/event-bus.js';
import { newSecret } from '../../../../core/tokens/tokens.service.js';
import { Clock } from '../../../../platform/clock.js';
import { findRow } from '../../../../platform/database/editing.js';
import { insertRow } from '../../../../platform/database/prepared.js';
import { inTransaction } from '../../../../platform/database/transaction.js';
import { isSameAddress } from '../../../../platform/email-address.js';
import { FieldErrors } from '../../../../platform/http/errors.js';
import { Candidate, candidateSubject } from '../../candidate.entity.js';
import { lockCandidate, lockWithCandidate } from '../candidate-row.js';
import { findLinked, LINK_LIFE, lockLinked, statusOf, wasJustSent } from './linked-row.js';
import { Referee } from './referee.entity.js';
import { ReferenceMail } from './reference-mail.js';
import {
  type AskRefereeDto,
  type GiveReferenceDto,
  type OwnReferenceDto,
  type PhoneReferenceDto,
  type RefereeDto,
  toRefereeDto,
} from './reference.dto.js';

export const ALREADY_ASKED = 'They have already been asked. Send that request again instead';

/** What staff are told of a referee who is no longer waited for. */
export const NOT_WAITING = {
  given: 'They have already given their reference.',
  declined: 'They have declined to give a reference.',
  cancelled: 'That request has been cancelled.',
};

/** What the referee is told. */
export const REFERENCE_CLOSED = {
  given: 'We already have your reference, so this was not saved.',
  declined: 'You have already declined, so this was not saved.',
  cancelled: 'We no longer need this reference, so this was not saved.',
  expired: 'This link has expired, so this was not saved. Ask us for a new one.',
};

/** History does not name a referee. */
const REFEREE: Actor = { type: 'visitor', name: 'Referee' };

type Details = Omit<PhoneReferenceDto, 'reference'>;

function assertNotTheirOwn(email: string | null | undefined, candidate: Candidate) {
  if (email && isSameAddress(email, candidate.email))
    throw new FieldErrors({ email: 'That is the candidate’s own address' });
}

@Injectable()
export class RefereesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly mail: ReferenceMail,
  ) {}

  async of(candidateId: number): Promise<RefereeDto[]> {
    const all = await this.db.find(Referee, { where: { candidateId }, order: { id: 'ASC' } });
    return all.map((referee) => toRefereeDto(referee, this.clock.now()));
  }

  ask(candidateId: number, details: AskRefereeDto, staff: StaffActor): Promise<RefereeDto> {
    return inTransaction(this.db, async (tx) => {
      const candidate = await lockCandidate(tx, candidateId);
      await this.assertMayAsk(tx, candidate, details.email);
      const referee = await this.add(tx, candidate, details, staff.id);
      await this.mail.askReferee(tx, 'request', referee, candidate, staff);
      return this.dtoOf(tx, referee.id);
    });
  }

  /** For one whom the candidate named. Nobody is asked who has just answered, or still can. */
  async askNamed(tx: EntityManager, candidate: Candidate, details: AskRefereeDto, askedBy: number) {
    const same = { candidateId: candidate.id, email: details.email };
    const lately = MoreThan(this.clock.in(-LINK_LIFE));
    const isAsked = await tx.existsBy(Referee, [
      { ...same, status: 'waiting', askedAt: lately },
      { ...same, answeredAt: lately },
    ]);
    if (isAsked) return;
    // Only an expired one is left, which the new request replaces.
    await tx.update(Referee, { ...same, status: 'waiting' }, { status: 'cancelled' });
    const referee = await this.add(tx, candidate, details, askedBy);
    await this.mail.askReferee(tx, 'request', referee, candidate, SYSTEM);
  }

  resend(id: number, address: string | undefined, staff: StaffActor): Promise<RefereeDto> {
    return inTransaction(this.db, async (tx) => {
      const now = this.clock.now();
      const [referee, candidate] = await lockWithCandidate(tx, Referee, id, 'referee');
      if (referee.status !== 'waiting') throw new ConflictException(NOT_WAITING[referee.status]);
      const email = address ?? referee.email;
      if (!email) throw new FieldErrors({ email: 'Please enter a valid email' });
      const isCorrected = email !== referee.email;
      if (!isCorrected && wasJustSent(referee, now)) return toRefereeDto(referee, now);

      if (isCorrected) await this.assertMayAsk(tx, candidate, email);
      await this.mail.withdraw(tx, referee);
      await tx.update(Referee, id, {
        askedAt: now,
        askedBy: staff.id,
        ...(isCorrected && { email, token: newSecret(), remindedAt: null }),
      });
      await this.mail.askReferee(tx, 'request', await this.get(tx, id), candidate, staff);
      return this.dtoOf(tx, id);
    });
  }

  cancel(id: number, actor: StaffActor): Promise<RefereeDto> {
    return inTransaction(this.db, async (tx) => {
      const [referee, candidate] = await lockWithCandidate(tx, Referee, id, 'referee');
      if (referee.status === 'cancelled') return this.dtoOf(tx, id);
      if (referee.status !== 'waiting') throw new ConflictException(NOT_WAITING[referee.status]);
      await tx.update(Referee, id, { status: 'cancelled' });
      await this.mail.withdraw(tx, referee);
      const subject = candidateSubject(candidate);
      await this.events.publish(tx, {
        type: 'reference.cancelled',
        subject,
        actor,
        data: { referee },
      });
      return this.dtoOf(tx, id);
    });
  }

  remove(id: number, actor: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const [referee, candidate] = await lockWithCandidate(tx, Referee, id, 'referee');
      await this.mail.withdraw(tx, referee);
      await tx.delete(Referee, id);
      const subject = candidateSubject(candidate);
      await this.events.publish(tx, {
        type: 'reference.deleted',
        subject,
        actor,
        data: { referee },
      });
      return { id };
    });
  }

  /** Records what someone who is already on the list said by phone. */
  take(id: number, reference: GiveReferenceDto, staff: StaffActor): Promise<RefereeDto> {
    return inTransaction(this.db, async (tx) => {
      const [referee, candidate] = await lockWithCandidate(tx, Referee, id, 'referee');
      if (referee.status === 'given') throw new ConflictException(NOT_WAITING.given);
      await this.store(tx, referee, candidate, reference, staff);
      return this.dtoOf(tx, id);
    });
  }

  /** The same for someone new. If they have been asked by email after all, it answers that request. */
  takeNew(candidateId: number, { reference, ...details }: PhoneReferenceDto, staff: StaffActor) {
    return inTransaction(this.db, async (tx): Promise<RefereeDto> => {
      const candidate = await lockCandidate(tx, candidateId);
      const { fullName, email } = details;
      assertNotTheirOwn(email, candidate);
      const { workedTogether, strengths } = reference;
      const same = await tx.findOneBy(Referee, {
        candidateId,
        fullName,
        workedTogether,
        strengths,
      });
      if (same) return this.dtoOf(tx, same.id);
      const who = email ? { email } : { fullName };
      const asked = await tx.findOneBy(Referee, { candidateId, status: 'waiting', ...who });
      const given = Object.fromEntries(Object.entries(details).filter(([, value]) => value));
      if (asked) await tx.update(Referee, asked.id, given);
      const referee = asked ?? (await this.add(tx, candidate, details, staff.id));
      await this.store(tx, referee, candidate, reference, staff);
      return this.dtoOf(tx, referee.id);
    });
  }

  async open(token: string): Promise<OwnReferenceDto> {
    const referee = await findLinked(this.db, Referee, token);
    const status = statusOf(referee, this.clock.now());
    if (status !== 'waiting') return { status, candidateName: null };
    const { fullName } = await findRow(this.db, Candidate, referee.candidateId, 'candidate');
    return { status, candidateName: fullName };
  }

  give(token: string, reference: GiveReferenceDto): Promise<OwnReferenceDto> {
    return inTransaction(this.db, async (tx) => {
      const [referee, candidate] = await this.lockWaiting(tx, token);
      await this.store(tx, referee, candidate, reference, REFEREE);
      return { status: 'given', candidateName: null };
    });
  }

  decline(token: string, reason: string | null): Promise<OwnReferenceDto> {
    return inTransaction(this.db, async (tx) => {
      const [referee, candidate] = await this.lockWaiting(tx, token);
      const answeredAt = this.clock.now();
      await tx.update(Referee, referee.id, { status: 'declined', answeredAt, comments: reason });
      await this.mail.withdraw(tx, referee);
      await this.events.publish(tx, {
        type: 'reference.declined',
        subject: candidateSubject(candidate),
        actor: REFEREE,
        data: { referee, candidateName: candidate.fullName },
      });
      return { status: 'declined', candidateName: null };
    });
  }

  private async store(
    tx: EntityManager,
    referee: Referee,
    candidate: Candidate,
    { mayBeShared = false, improvements = null, comments = null, ...answers }: GiveReferenceDto,
    actor: Actor,
  ) {
    await tx.update(Referee, referee.id, {
      ...answers,
      improvements,
      comments,
      isConfidential: !mayBeShared,
      status: 'given',
      answeredAt: this.clock.now(),
      takenBy: staffIdOf(actor),
    });
    await this.mail.withdraw(tx, referee);
    await this.events.publish(tx, {
      type: 'reference.given',
      subject: candidateSubject(candidate),
      actor,
      data: { referee: await this.get(tx, referee.id), candidateName: candidate.fullName },
    });
  }

  private async lockWaiting(tx: EntityManager, token: string) {
    const found = await lockLinked(tx, Referee, token);
    const status = statusOf(found[0], this.clock.now());
    if (status !== 'waiting') throw new ConflictException(REFERENCE_CLOSED[status]);
    return found;
  }

  private async assertMayAsk(tx: EntityManager, candidate: Candidate, email: string) {
    assertNotTheirOwn(email, candidate);
    if (await tx.existsBy(Referee, { candidateId: candidate.id, email, status: 'waiting' }))
      throw new FieldErrors({ email: ALREADY_ASKED }, 409);
  }

  private async add(tx: EntityManager, candidate: Candidate, details: Details, askedBy: number) {
    const now = this.clock.now();
    const asking = { askedBy, askedAt: now, createdAt: now, token: newSecret() };
    const id = await insertRow(tx, Referee, { ...details, ...asking, candidateId: candidate.id });
    return this.get(tx, id);
  }

  private get(tx: EntityManager, id: number) {
    return findRow(tx, Referee, id, 'referee');
  }

  private async dtoOf(tx: EntityManager, id: number) {
    return toRefereeDto(await this.get(tx, id), this.clock.now());
  }
}
