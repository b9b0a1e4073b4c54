import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor, StaffActor } from '../../../../core/access/actor.js';
import { EventBus } from '../../../../core/events/event-bus.js';
import { newSecret } from '../../../../core/tokens/tokens.service.js';
import { Clock } from '../../../../platform/clock.js';
import { findRow } from '../../../../platform/database/editing.js';
import { insertRow } from '../../../../platform/database/prepared.js';
import { inTransaction } from '../../../../platform/database/transaction.js';
import { isSameAddress } from '../../../../platform/email-address.js';
import { FieldErrors } from '../../../../platform/http/errors.js';
import { candidateSubject } from '../../candidate.entity.js';
import { lockCandidate, lockWithCandidate } from '../candidate-row.js';
import { findLinked, lockLinked, statusOf, wasJustSent } from './linked-row.js';
import { RefereesService } from './referees.service.js';
import { ReferenceMail } from './reference-mail.js';
import {
  type AskRefereeDto,
  type OwnReferenceRequestDto,
  type ReferenceRequestDto,
  toReferenceRequestDto,
} from './reference.dto.js';
import { ReferenceRequest } from './request.entity.js';

export const NO_ADDRESS =
  'They have no email address. Add one to their record, or add their referees yourself.';
export const ALREADY_NAMED = 'They have already named their referees.';
export const REQUEST_CLOSED = {
  answered: 'You have already named your referees, so these were not added.',
  cancelled: 'We no longer need your referees, so these were not added.',
  expired: 'This link has expired, so these were not added. Ask us for a new one.',
};

function assertOtherPeople(referees: AskRefereeDto[], own: (string | null)[]) {
  const errors: Record<string, string> = {};
  for (const [at, { email }] of referees.entries()) {
    const field = `referees.${at}.email`;
    if (own.some((address) => isSameAddress(email, address)))
      errors[field] = 'That is your own address. Give your referee’s';
    else if (referees.slice(0, at).some((other) => other.email === email))
      errors[field] = 'Each referee needs an address of their own';
  }
  if (Object.keys(errors).length > 0) throw new FieldErrors(errors);
}

/** Asks a candidate to name their referees. */
@Injectable()
export class ReferenceRequestsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly mail: ReferenceMail,
    private readonly referees: RefereesService,
  ) {}

  async unansweredBy(candidateId: number): Promise<ReferenceRequestDto[]> {
    const waiting = await this.waitingOn(this.db, candidateId);
    return waiting.map((request) => toReferenceRequestDto(request, this.clock.now()));
  }

  /** Asking again renews the same link, unless it went to an address that is no longer theirs. */
  ask(candidateId: number, wanted: number, staff: StaffActor): Promise<ReferenceRequestDto> {
    return inTransaction(this.db, async (tx) => {
      const now = this.clock.now();
      const candidate = await lockCandidate(tx, candidateId);
      const { email } = candidate;
      if (!email) throw new ConflictException(NO_ADDRESS);
      const waiting = await this.waitingOn(tx, candidateId);
      const same = waiting.find((request) => request.email === email);
      if (same?.wanted === wanted && wasJustSent(same, now))
        return toReferenceRequestDto(same, now);

      for (const request of waiting) {
        await this.mail.withdraw(tx, request);
        if (request !== same)
          await tx.update(ReferenceRequest, request.id, { status: 'cancelled' });
      }
      const asking = { wanted, askedBy: staff.id, askedAt: now };
      if (same) await tx.update(ReferenceRequest, same.id, asking);
      const fresh = { ...asking, candidateId, email, token: newSecret(), createdAt: now };
      const id = same?.id ?? (await insertRow(tx, ReferenceRequest, fresh));
      await this.mail.askCandidate(tx, await this.get(tx, id), candidate, staff);
      return toReferenceRequestDto(await this.get(tx, id), now);
    });
  }

  cancel(id: number, actor: StaffActor): Promise<ReferenceRequestDto> {
    return inTransaction(this.db, async (tx) => {
      const [request, candidate] = await lockWithCandidate(tx, ReferenceRequest, id, 'request');
      if (request.status === 'answered') throw new ConflictException(ALREADY_NAMED);
      if (request.status === 'waiting') {
        await tx.update(ReferenceRequest, id, { status: 'cancelled' });
        await this.mail.withdraw(tx, request);
        const subject = candidateSubject(candidate);
        await this.events.publish(tx, { type: 'reference_request.cancelled', subject, actor });
      }
      return toReferenceRequestDto(await this.get(tx, id), this.clock.now());
    });
  }

  async open(token: string): Promise<OwnReferenceRequestDto> {
    const request = await findLinked(this.db, ReferenceRequest, token);
    return { status: statusOf(request, this.clock.now()), wanted: request.wanted };
  }

  answer(token: string, referees: AskRefereeDto[]): Promise<OwnReferenceRequestDto> {
    return inTransaction(this.db, async (tx) => {
      const [request, candidate] = await lockLinked(tx, ReferenceRequest, token);
      const status = statusOf(request, this.clock.now());
      if (status !== 'waiting') throw new ConflictException(REQUEST_CLOSED[status]);
      assertOtherPeople(referees, [request.email, candidate.email]);

      const actor: Actor = { type: 'visitor', name: candidate.fullName };
      await tx.update(ReferenceRequest, request.id, { status: 'answered' });
      await this.mail.withdraw(tx, request);
      await this.events.publish(tx, {
        type: 'reference_request.answered',
        subject: candidateSubject(candidate),
        actor,
        data: { named: referees.length },
      });
      for (const referee of referees)
        await this.referees.askNamed(tx, candidate, referee, request.askedBy);
      return { status: 'answered', wanted: request.wanted };
    });
  }

  private get(tx: EntityManager, id: number) {
    return findRow(tx, ReferenceRequest, id, 'request');
  }

  /** A merge can leave more than one. */
  private waitingOn(tx: EntityManager, candidateId: number) {
    return tx.find(ReferenceRequest, {
      where: { candidateId, status: 'waiting' },
      order: { id: 'DESC' },
    });
  }
}
