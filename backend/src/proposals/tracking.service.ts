import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, MoreThan } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import type { Visit } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { MINUTE } from '../common/dates.js';
import { ProposalEvent } from './entities/proposal-event.entity.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalReader } from './proposal-reader.js';
import { proposalSubject } from './proposal-rules.js';

const SAME_VISIT = 30 * MINUTE;

@Injectable()
export class TrackingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly reader: ProposalReader,
  ) {}

  /** Staff's own visits, drafts, and reloads within half an hour are not counted. */
  record(key: ProposalKey, eventType: ProposalEvent['eventType'], visit: Visit, isStaff: boolean) {
    return this.db.transaction(async (tx) => {
      const proposal = await this.reader.lock(tx, key);
      if (isStaff || proposal.status === 'draft') return;
      const event = { proposalId: proposal.id, eventType };
      const isReload = await tx.existsBy(ProposalEvent, {
        ...event,
        ipAddress: visit.ipAddress ?? IsNull(),
        userAgent: visit.userAgent ?? IsNull(),
        createdAt: MoreThan(this.clock.in(-SAME_VISIT)),
      });
      if (isReload) return;

      if (eventType === 'view' && !(await tx.existsBy(ProposalEvent, event))) {
        const reader = { type: 'client', name: proposal.clientName } as const;
        await this.activity.record(tx, proposalSubject(proposal), reader, {
          kind: 'viewed',
          summary: 'Opened the proposal for the first time',
        });
      }
      await tx.insert(ProposalEvent, { ...event, ...visit, createdAt: this.clock.now() });
    });
  }
}
