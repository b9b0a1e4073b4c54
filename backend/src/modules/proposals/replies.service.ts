import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalNotices } from './proposal-notices.js';
import { ProposalReader } from './proposal-reader.js';
import { clientActor, proposalSubject } from './proposal-rules.js';
import type { PublicProposalDto } from './proposal.dto.js';

/** What a client can say about a proposal, other than yes. */
@Injectable()
export class RepliesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly notices: ProposalNotices,
    private readonly reader: ProposalReader,
  ) {}

  decline(key: ProposalKey, declineReason: string): Promise<PublicProposalDto> {
    return inTransaction(this.db, async (tx) => {
      const proposal = await this.reader.lock(tx, key, 'decline');
      const now = this.clock.now();
      await saveChanges(tx, proposal, { status: 'declined', declinedAt: now, declineReason }, now);
      await this.notices.withdrawLinks(tx, proposal);
      await this.events.publish(tx, {
        type: 'proposal.declined',
        subject: proposalSubject(proposal),
        actor: clientActor(proposal),
        data: { proposal, reason: declineReason },
      });

      return this.reader.forClient(key, tx);
    });
  }

  /** Staff are told once, however often the button is pressed, until they renew it. */
  requestRenewal(key: ProposalKey): Promise<PublicProposalDto> {
    return inTransaction(this.db, async (tx) => {
      const proposal = await this.reader.lock(tx, key, 'renew');
      const now = this.clock.now();
      if (!proposal.renewalRequestedAt) {
        await saveChanges(tx, proposal, { renewalRequestedAt: now }, now);
        await this.events.publish(tx, {
          type: 'proposal.renewal_requested',
          subject: proposalSubject(proposal),
          actor: clientActor(proposal),
          data: { proposal },
        });
      }
      return this.reader.forClient(key, tx);
    });
  }
}
