import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere } from 'typeorm';
import { type Actor, SYSTEM } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Clock } from '../../platform/clock.js';
import { findRow, stamps } from '../../platform/database/editing.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { addDays } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import type { OfferStatus } from '../../shared/shortlists.js';
import { Application } from '../applications/application.entity.js';
import { candidateSubject } from '../candidates/candidate.entity.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import { JobsService } from '../jobs/jobs.service.js';
import { pairSubject, withPair } from '../jobs/pairing.js';
import { lockRole } from '../jobs/role-locks.js';
import { assertHiring } from '../jobs/role-rules.js';
import { PlacementReader } from '../placements/placement-reader.js';
import { PlacementsService } from '../placements/placements.service.js';
import { Interviewers } from '../shortlists/interviews/interviewers.js';
import { lockMatch, lockShortlisted } from '../shortlists/match-locks.js';
import {
  assertAvailable,
  candidateActor,
  isUndecided,
  openOfferOf,
} from '../shortlists/match-rules.js';
import { Match, NOT_INVITED } from '../shortlists/match.entity.js';
import { MatchesService } from '../shortlists/matches.service.js';
import { StepMails } from '../shortlists/step-mails.js';
import { NOT_SHARED } from '../shortlists/thread.service.js';
import type { AnswerOfferDto, MakeOfferDto } from './offer-input.dto.js';
import { Offer } from './offer.entity.js';
import { factsOfOffer } from './offers.events.js';

export const NOT_OPEN_OFFER = 'This offer is no longer open. Please call us.';
export const ALL_OFFERED =
  'Each of this role’s places has a hire, or an offer that is still to be answered.';
const LAPSED =
  'The first day in this offer has passed. Please call us, and we will ask for a new one.';

const HAS_OTHER_JOB = 'You have already accepted another job through us. Please call us.';

const OPEN_FOR_ROLE = `
  SELECT entry.id FROM offers JOIN matches entry ON entry.id = offers.match_id
  WHERE entry.job_role_id = $1 AND offers.status = 'open' ORDER BY entry.id`;

@Injectable()
export class OffersService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly interviewers: Interviewers,
    private readonly jobs: JobsService,
    private readonly mails: StepMails,
    private readonly matches: MatchesService,
    private readonly placements: PlacementsService,
    private readonly reader: PlacementReader,
  ) {}

  /** For a locked match. It takes the place of one that is open. */
  async make(tx: EntityManager, match: Match, input: MakeOfferDto, actor: Actor): Promise<void> {
    const { salary, startDate, terms = null } = input;
    const earlier = openOfferOf(match);
    if (earlier?.salary === salary && earlier.startDate === startDate && earlier.terms === terms)
      return;
    if (!match.sharedAt) throw new ConflictException(NOT_SHARED);
    if (match.status === 'hired')
      throw new ConflictException(`${match.candidate.fullName} is already hired.`);
    assertAvailable(match);
    const role = await this.jobs.get(match.jobRoleId, tx);
    assertHiring(role);
    const others = (await this.openFor(tx, role.id)).filter((id) => id !== match.id);
    const hires = await tx.countBy(Match, { jobRoleId: role.id, awaitsStartDate: true });
    if (others.length + hires + role.progress.placed >= role.places)
      throw new ConflictException(ALL_OFFERED);
    const today = await this.reader.today(tx);
    if (startDate < today || startDate > addDays(today, 365))
      throw new FieldErrors({ startDate: 'Choose a first day from today, within the next year' });

    if (match.status === 'reject') await this.matches.move(tx, match, 'matched', actor);
    if (earlier) await this.close(tx, match, 'withdrawn');
    await tx.update(Match, match.id, NOT_INVITED);
    const values = { matchId: match.id, salary, startDate, terms, status: 'open' } as const;
    const offer = await tx.save(tx.create(Offer, { ...values, ...stamps(this.clock.now()) }));
    await this.events.publish(tx, {
      type: 'offer.made',
      subject: pairSubject(match),
      actor,
      data: { match, offer },
    });
    await this.mails.toCandidate(tx, 'offer', match, { by: actor, facts: factsOfOffer(offer) });
  }

  /** For a locked match. The candidate is told. */
  async withdraw(tx: EntityManager, match: Match, actor: Actor): Promise<void> {
    const offer = await this.close(tx, match, 'withdrawn');
    if (!offer) return;
    await this.events.publish(tx, {
      type: 'offer.withdrawn',
      subject: pairSubject(match),
      actor,
      data: { match, offer },
    });
    await this.mails.tellCandidate(tx, 'offerWithdrawn', match, { by: actor });
  }

  /** Accepting makes the placement. With no signed fee, it is left for staff to confirm. */
  answer(matchId: number, input: AnswerOfferDto): Promise<void> {
    const { offerId, isAccepted, sharesContactDetails, message = null } = input;
    return inTransaction(this.db, async (tx) => {
      const { jobRoleId } = await findRow(tx, Match, matchId, 'match');
      // As a placement takes them.
      await takeLock(tx, 'invoiceNumbers');
      const role = await lockRole(tx, jobRoleId);
      await lockShortlisted(tx, [jobRoleId]);
      const match = await lockMatch(tx, matchId);
      const status = isAccepted ? 'accepted' : 'declined';
      if (match.offer?.id === offerId && match.offer.status === status) return;
      const offer = openOfferOf(match);
      if (offer?.id !== offerId) throw new ConflictException(NOT_OPEN_OFFER);
      if (isAccepted && match.placedElsewhere) throw new ConflictException(HAS_OTHER_JOB);
      if (isAccepted && offer.startDate < (await this.reader.today(tx)))
        throw new ConflictException(LAPSED);

      await this.close(tx, match, status);
      const event = { subject: pairSubject(match), actor: candidateActor(match) };
      const host = await this.interviewers.ofRole(tx, match.jobRole);
      if (!isAccepted) {
        await this.events.publish(tx, {
          ...event,
          type: 'offer.declined',
          data: { match, offer, message },
        });
        if (host) await this.mails.toPortal(tx, 'declined', match, host, { by: SYSTEM });
        return;
      }
      await this.events.publish(tx, { ...event, type: 'offer.accepted', data: { match, offer } });
      if (role.agreement ?? role.progress.isReplacementOwed)
        await this.placements.confirm({ matchId, startDate: offer.startDate }, SYSTEM, tx);
      else await this.matches.move(tx, match, 'hired', SYSTEM);
      const facts = factsOfOffer(offer);
      await this.mails.tellCandidate(tx, 'welcome', match, { by: SYSTEM, facts });
      const { email, phone } = match.candidate;
      const contact = sharesContactDetails ? labelled({ Email: email, Phone: phone }) : [];
      const extras = { by: SYSTEM, facts: [...facts, ...contact] };
      if (host) await this.mails.toPortal(tx, 'accepted', match, host, extras);
    });
  }

  /** Someone who is hired or withdraws has answered it themselves, so no mail is owed. */
  @OnEvent('shortlist.moved')
  async followStatus(
    tx: EntityManager,
    { actor, data }: DomainEvent<'shortlist.moved'>,
  ): Promise<void> {
    if (isUndecided(data.match)) return;
    const match = await lockMatch(tx, data.match.id);
    if (data.status === 'hired') await this.close(tx, match, 'accepted');
    else if (match.isOut)
      await this.close(tx, match, (await hasWithdrawn(tx, match)) ? 'declined' : 'withdrawn');
    else await this.withdraw(tx, match, actor);
  }

  @OnEvent('role.ended')
  async endWithRole(tx: EntityManager, { actor, data }: DomainEvent<'role.ended'>): Promise<void> {
    await lockShortlisted(tx, [data.role.id]);
    for (const id of await this.openFor(tx, data.role.id))
      await this.withdraw(tx, await lockMatch(tx, id), actor);
  }

  @OnEvent('shortlist.removed')
  async endWithEntry(
    tx: EntityManager,
    { actor, data: { match } }: DomainEvent<'shortlist.removed'>,
  ): Promise<void> {
    if (openOfferOf(match))
      await this.mails.tellCandidate(tx, 'offerWithdrawn', match, { by: actor });
  }

  @OnEvent('role.deleting')
  endWithDeletedRole(
    tx: EntityManager,
    { actor, data }: DomainEvent<'role.deleting'>,
  ): Promise<void> {
    return this.tellOfDeletion(tx, { id: data.role.id }, actor);
  }

  @OnEvent('client.deleting')
  endWithDeletedClient(
    tx: EntityManager,
    { actor, data }: DomainEvent<'client.deleting'>,
  ): Promise<void> {
    return this.tellOfDeletion(tx, { clientCompanyId: data.client.id }, actor);
  }

  /** A deletion takes the role's mail along, so this goes under the candidate. */
  private async tellOfDeletion(tx: EntityManager, jobRole: FindOptionsWhere<JobRole>, by: Actor) {
    for (const match of await withPair(tx, Match).where({ jobRole }).getMany()) {
      const about = candidateSubject(match.candidate);
      if (!openOfferOf(match)) continue;
      // So that it is still withdrawn if the role is restored.
      await this.close(tx, match, 'withdrawn');
      await this.mails.tellCandidate(tx, 'offerWithdrawn', match, { by, about });
    }
  }

  private async openFor(tx: EntityManager, jobRoleId: number) {
    return (await tx.query<{ id: number }[]>(OPEN_FOR_ROLE, [jobRoleId])).map(({ id }) => id);
  }

  /** Returns the offer that was open, if one was. A merge can leave an entry with two. */
  private async close(tx: EntityManager, match: Match, status: OfferStatus) {
    await tx.update(
      Offer,
      { matchId: match.id, status: 'open' },
      { status, updatedAt: this.clock.now() },
    );
    return openOfferOf(match);
  }
}

const hasWithdrawn = (tx: EntityManager, { candidateId, jobRoleId }: Match) =>
  tx.existsBy(Application, { candidateId, jobRoleId, isCurrent: true, stage: 'withdrawn' });
