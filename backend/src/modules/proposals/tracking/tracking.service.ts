import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, MoreThan, Not } from 'typeorm';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import type { Visit } from '../../../platform/http/request.js';
import { MINUTE } from '../../../shared/dates.js';
import { ProposalEvent } from '../entities/proposal-event.entity.js';
import type { Proposal } from '../entities/proposal.entity.js';
import type { ProposalKey } from '../proposal-key.js';
import { ProposalReader } from '../proposal-reader.js';
import { clientActor, proposalSubject } from '../proposal-rules.js';
import { isScanner } from './scanners.js';

const SAME_VISIT = 30 * MINUTE;

export type Viewer = Visit & { isStaff?: boolean };
type EventType = ProposalEvent['eventType'];

@Injectable()
export class TrackingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,

    private readonly events: EventBus,
    private readonly reader: ProposalReader,
  ) {}

  record(key: ProposalKey, eventType: EventType, viewer: Viewer): Promise<void> {
    return this.ifCounted(key, viewer, async (tx, proposal) => {
      const { id } = await this.visitOf(tx, proposal, eventType, viewer, 'createdAt');
      await tx.update(ProposalEvent, id, { lastSeenAt: this.clock.now() });
    });
  }

  /** A page reports this only once a person has scrolled or touched it, so it confirms the view. */
  recordReading(key: ProposalKey, seconds: number, viewer: Viewer): Promise<void> {
    return this.ifCounted(key, viewer, async (tx, proposal) => {
      const now = this.clock.now();
      const visit = await this.visitOf(tx, proposal, 'view', viewer, 'lastSeenAt');
      const confirmed = { proposalId: proposal.id, confirmedAt: Not(IsNull()) };
      if (!visit.confirmedAt && !(await tx.existsBy(ProposalEvent, confirmed))) {
        await this.events.publish(tx, {
          type: 'proposal.first_read',
          subject: proposalSubject(proposal),
          actor: clientActor(proposal),
          data: { proposal },
        });
      }
      // No more than the visit has lasted, so a repeated report adds nothing.
      const lasted = Math.ceil((now.getTime() - visit.createdAt.getTime()) / 1_000);
      await tx.update(ProposalEvent, visit.id, {
        lastSeenAt: now,
        confirmedAt: visit.confirmedAt ?? now,
        readingSeconds: Math.min(visit.readingSeconds + seconds, Math.max(lasted, 0)),
      });
    });
  }

  /** Staff's own visits, scanners and drafts are not counted. */
  private ifCounted(
    key: ProposalKey,
    { isStaff, userAgent }: Viewer,
    count: (tx: EntityManager, proposal: Proposal) => Promise<void>,
  ) {
    return inTransaction(this.db, async (tx) => {
      const proposal = await this.reader.lock(tx, key);
      if (!isStaff && !isScanner(userAgent) && proposal.status !== 'draft')
        await count(tx, proposal);
    });
  }

  /** This browser's visit whose time in `since` is within half an hour, or else a new one. */
  private async visitOf(
    tx: EntityManager,
    { id: proposalId }: Proposal,
    eventType: EventType,
    { ipAddress, userAgent }: Viewer,
    since: 'createdAt' | 'lastSeenAt',
  ): Promise<ProposalEvent> {
    const current = await tx.findOne(ProposalEvent, {
      where: {
        proposalId,
        eventType,
        ipAddress: ipAddress ?? IsNull(),
        userAgent: userAgent ?? IsNull(),
        [since]: MoreThan(this.clock.in(-SAME_VISIT)),
      },
      order: { id: 'DESC' },
    });
    const now = this.clock.now();
    const visit = { proposalId, eventType, ipAddress, userAgent, createdAt: now, lastSeenAt: now };
    return current ?? tx.save(tx.create(ProposalEvent, visit));
  }
}
