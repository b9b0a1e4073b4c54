import { ConflictException, ForbiddenException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { type Actor, actorCan } from '../../core/access/actor.js';
import { NOT_ALLOWED } from '../../core/access/requires.js';
import { EventBus } from '../../core/events/event-bus.js';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import {
  assertFresh,
  changesTo,
  findRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { explainViolations } from '../../platform/database/violations.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { ContractValues } from '../../shared/contract-terms.js';
import { valuesOfVersion } from '../../shared/contract-wording.js';
import { addDays, formatCalendarDate } from '../../shared/dates.js';
import { formatMoney } from '../../shared/money.js';
import { CandidatesService } from '../candidates/candidates.service.js';
import { JobsService } from '../jobs/jobs.service.js';
import { ownerOfRole } from '../jobs/owner.js';
import { lockRole } from '../jobs/role-locks.js';
import { FULL, isFull } from '../jobs/role-rules.js';
import type { ProposalDocumentDto } from '../proposals/document/proposal-document.js';
import { ProposalSignature } from '../proposals/entities/proposal-signature.entity.js';
import { lockMatch, lockShortlisted } from '../shortlists/match-locks.js';
import { Match } from '../shortlists/match.entity.js';
import { MatchesService } from '../shortlists/matches.service.js';
import { PlacementReader } from './placement-reader.js';
import type { ClaimDto, CreatePlacementDto, UpdatePlacementDto } from './placement.dto.js';
import { Placement, placementSubject } from './placement.entity.js';

export const INVOICED = 'This hire has been invoiced. Void the invoice first.';
export const USED = 'This role has had its one claim under the guarantee.';
export const KEPT = 'A placement that has had an invoice or a claim is kept as a record.';
export const NOT_VOIDED = 'A fee can be waived only after its invoice is voided.';
const ENDED = 'This placement has ended, and can no longer be changed.';

function assertAgreed(given: number | null | undefined, agreed: number) {
  if ((given ?? agreed) === agreed) return;
  throw new FieldErrors({
    feeCents: agreed
      ? `The signed proposal sets the fee at ${formatMoney(agreed)}`
      : 'A replacement has no fee',
  });
}

@Injectable()
export class PlacementsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly candidates: CandidatesService,

    private readonly jobs: JobsService,
    private readonly matches: MatchesService,
    private readonly reader: PlacementReader,
    private readonly settings: SettingsService,
  ) {}

  /** The first hire after a claim is its replacement. */
  confirm({ matchId, startDate, feeCents }: CreatePlacementDto, actor: Actor, db = this.db) {
    return inTransaction(db, async (tx) => {
      const { jobRoleId } = await findRow(tx, Match, matchId, 'match');
      await takeLock(tx, 'invoiceNumbers');
      const role = await lockRole(tx, jobRoleId);
      await lockShortlisted(tx, [jobRoleId]);
      const match = await lockMatch(tx, matchId);
      // Confirming anyone else decides on a candidate, and would reveal who is on a shortlist.
      if (match.status !== 'hired' && !actorCan(actor, 'hiring.manage'))
        throw new ForbiddenException(NOT_ALLOWED);
      const { candidateId } = match;
      const placed = await tx.findOneBy(Placement, {
        jobRoleId,
        candidateId,
        withdrawnAt: IsNull(),
      });
      if (placed?.startDate === startDate) return this.reader.read(placed.id, tx);
      if (placed)
        throw new ConflictException(
          `${match.candidate.fullName} already has a start date for this role.`,
        );
      if (isFull(role)) throw new ConflictException(FULL);
      // Someone who was hired before the role was completed or closed still gets a start date.
      if (match.status !== 'hired') await this.matches.move(tx, match, 'hired', actor);

      const replaced = role.progress.isReplacementOwed
        ? await tx.findOneByOrFail(Placement, { jobRoleId, claimedOn: Not(IsNull()) })
        : undefined;
      const fee = replaced ? 0 : (role.agreement?.feeCents ?? feeCents ?? undefined);
      if (fee === undefined)
        throw new FieldErrors({ feeCents: 'This role has no signed proposal, so enter the fee' });
      assertAgreed(feeCents, fee);
      const { paymentTime, guaranteeDays } = await this.agreedValues(
        tx,
        role.agreement?.proposalId,
      );
      const { id } = await tx.save(
        tx.create(Placement, {
          ...(await this.datesFrom(tx, startDate, guaranteeDays)),
          ...stamps(this.clock.now()),
          jobRoleId,
          candidateId,
          feeCents: fee,
          paymentTime,
          guaranteeDays,
          proposalId: role.agreement?.proposalId,
          searchBeganAt: new Date(role.progress.signedAt ?? role.createdAt),
          creditedTo: ownerOfRole(match.jobRole),
          replacesId: replaced?.id,
          awaitsInvoice: !replaced,
        }),
      );
      const placement = await this.reader.find(id, tx);

      await this.events.publish(tx, {
        type: 'placement.confirmed',
        subject: placementSubject(placement),
        actor,
        data: { placement },
      });
      await this.candidates.update(candidateId, { status: 'placed' }, actor, tx);
      if (role.progress.placed + 1 >= role.places)
        await this.jobs.update(jobRoleId, { status: 'complete' }, actor, tx);
      await this.events.publish(tx, {
        type: 'placement.took_effect',
        subject: placementSubject(placement),
        actor,
        data: { placement },
      });
      return this.reader.read(id, tx);
    });
  }

  update(id: number, input: UpdatePlacementDto, actor: Actor) {
    const { updatedAt, startDate, feeCents, paymentTime } = input;
    return this.change(id, async (tx, placement) => {
      assertFresh(placement, updatedAt);
      if (placement.proposalId ?? placement.replacesId) assertAgreed(feeCents, placement.feeCents);
      const changes = changesTo(placement, {
        startDate,
        feeCents: feeCents ?? undefined,
        paymentTime,
      });
      if (Object.keys(changes).length === 0) return;
      if (placement.withdrawnAt) throw new ConflictException(ENDED);
      if (placement.invoice) throw new ConflictException(INVOICED);
      const { claimedOn } = placement;
      if (claimedOn && changes.startDate && changes.startDate > claimedOn) {
        throw new FieldErrors({
          startDate: `They cannot have started after the claim on ${formatCalendarDate(claimedOn)}`,
        });
      }
      // An invoice that was voided because the start slipped is due again on the new day.
      const moved = changes.startDate && {
        ...(await this.datesFrom(tx, changes.startDate, placement.guaranteeDays)),
        awaitsInvoice: placement.replacesId === null && !placement.feeWaivedAt,
      };
      await saveChanges(tx, placement, { ...changes, ...moved }, this.clock.now());

      await this.events.publish(tx, {
        type: 'placement.changed',
        subject: placementSubject(placement),
        actor,
        data: {
          placement,
          isFeeChanged: Boolean(changes.feeCents),
          isStartChanged: Boolean(moved),
          isPaymentTimeChanged: Boolean(changes.paymentTime),
        },
      });
    });
  }

  /** For a hire who never started. It costs the client nothing. */
  withdraw(id: number, actor: Actor) {
    return this.change(id, async (tx, placement) => {
      if (placement.withdrawnAt) return;
      if (placement.claimedOn) throw new ConflictException(ENDED);
      if (placement.invoice?.isCredited === false) throw new ConflictException(INVOICED);
      const now = this.clock.now();
      await saveChanges(tx, placement, { withdrawnAt: now, awaitsInvoice: false }, now);
      await this.events.publish(tx, {
        type: 'placement.withdrawn',
        subject: placementSubject(placement),
        actor,
        data: { placement },
      });
      const { jobRoleId, candidateId } = placement;
      const match = await tx.findOneBy(Match, {
        jobRoleId,
        candidateId: candidateId ?? 0,
        status: 'hired',
      });
      if (match) await this.matches.move(tx, await lockMatch(tx, match.id), 'reject', actor);
      await this.reopen(tx, placement, actor);
    });
  }

  claim(id: number, { reason, leftOutIds = [], ...input }: ClaimDto, actor: Actor) {
    if (leftOutIds.length > 0 && !actorCan(actor, 'hiring.manage'))
      throw new ForbiddenException(NOT_ALLOWED);
    return this.change(id, async (tx, placement) => {
      if (placement.claimedOn) return;
      if (placement.withdrawnAt) throw new ConflictException(ENDED);
      if (placement.isGuaranteeUsed) throw new ConflictException(USED);
      const { startDate, guaranteeEndsOn } = placement;
      const today = await this.reader.today(tx);
      const { claimedOn = today } = input;
      if (claimedOn > today) throw new FieldErrors({ claimedOn: 'That date is still to come' });
      if (claimedOn < startDate || claimedOn > guaranteeEndsOn) {
        const span = `${formatCalendarDate(startDate)} to ${formatCalendarDate(guaranteeEndsOn)}`;
        throw new FieldErrors({ claimedOn: `The guarantee covers claims made from ${span}` }, 409);
      }
      await saveChanges(tx, placement, { claimedOn, claimReason: reason }, this.clock.now());
      await this.events.publish(tx, {
        type: 'placement.claimed',
        subject: placementSubject(placement),
        actor,
        data: { placement, reason },
      });
      await this.reopen(tx, placement, actor);
      await this.events.publish(tx, {
        type: 'placement.claim_took_effect',
        subject: placementSubject(placement),
        actor,
        data: { placement, leftOutIds },
      });
    });
  }

  /** Takes a void invoice off Today. Issuing another undoes it. */
  waiveFee(id: number, actor: Actor) {
    return this.change(id, async (tx, placement) => {
      const { invoice, awaitsInvoice, withdrawnAt, replacesId, feeWaivedAt } = placement;
      if (feeWaivedAt) return;
      if (invoice || awaitsInvoice || withdrawnAt || replacesId)
        throw new ConflictException(NOT_VOIDED);
      const now = this.clock.now();
      await saveChanges(tx, placement, { feeWaivedAt: now }, now);
      await this.events.publish(tx, {
        type: 'placement.fee_waived',
        subject: placementSubject(placement),
        actor,
        data: { placement },
      });
    });
  }

  /** For one that was entered by mistake. */
  remove(id: number, actor: Actor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const placement = await this.reader.lock(tx, id);
      if (placement.claimedOn) throw new ConflictException(KEPT);
      await explainViolations(tx.delete(Placement, id), {
        invoices_placement_id_fkey: () => new ConflictException(KEPT),
      });
      await this.events.publish(tx, {
        type: 'placement.deleted',
        subject: placementSubject(placement),
        actor,
        data: { placement },
      });
      if (!placement.withdrawnAt) await this.reopen(tx, placement, actor);
      return { id };
    });
  }

  private change(id: number, work: (tx: EntityManager, placement: Placement) => Promise<void>) {
    return inTransaction(this.db, async (tx) => {
      await work(tx, await this.reader.lock(tx, id));
      return this.reader.read(id, tx);
    });
  }

  private async agreedValues(tx: EntityManager, proposalId?: number): Promise<ContractValues> {
    if (!proposalId) return this.settings.get('business', tx);
    const { frozenDocument } = await tx.findOneByOrFail(ProposalSignature, { proposalId });
    return valuesOfVersion(JSON.parse(frozenDocument) as ProposalDocumentDto);
  }

  private async datesFrom(tx: EntityManager, startDate: string, guaranteeDays: number) {
    const today = await this.reader.today(tx);
    if (startDate < addDays(today, -365) || startDate > addDays(today, 365)) {
      throw new FieldErrors({ startDate: 'Choose a date within a year of today' });
    }
    // The terms count business days, which the agency's own days off do not change.
    const calendar = await BusinessCalendar.of({
      ...(await this.settings.get('business', tx)),
      closedDates: [],
    });
    return { startDate, guaranteeEndsOn: calendar.addBusinessDays(startDate, guaranteeDays) };
  }

  private async reopen(
    tx: EntityManager,
    { jobRole, candidate, claimedOn, placedElsewhere }: Placement,
    actor: Actor,
  ) {
    if (claimedOn ?? jobRole.status === 'complete') await this.jobs.activate(tx, jobRole.id, actor);
    if (candidate?.status === 'placed' && !placedElsewhere)
      await this.candidates.update(candidate.id, { status: 'available' }, actor, tx);
  }
}
