import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ActivityService } from '../../core/activity/activity.service.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalNotices } from './proposal-notices.js';
import { ProposalReader } from './proposal-reader.js';
import { clientActor, numberOf, proposalSubject } from './proposal-rules.js';
import type { PublicProposalDto } from './proposal.dto.js';

/** What a client can say about a proposal, other than yes. */
@Injectable()
export class RepliesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly notices: ProposalNotices,
    private readonly reader: ProposalReader,
  ) {}

  decline(key: ProposalKey, declineReason: string): Promise<PublicProposalDto> {
    return inTransaction(this.db, async (tx) => {
      const proposal = await this.reader.lock(tx, key, 'decline');
      const now = this.clock.now();
      await saveChanges(tx, proposal, { status: 'declined', declinedAt: now, declineReason }, now);
      await this.notices.withdrawLinks(tx, proposal);
      await this.activity.record(tx, proposalSubject(proposal), clientActor(proposal), {
        kind: 'status',
        status: 'declined',
        summary: 'Declined the proposal',
        body: declineReason,
      });
      const message = `${proposal.clientName} declined ${numberOf(proposal)}`;
      await this.notices.alert(tx, proposal, 'proposal_declined', message, {
        Reason: declineReason,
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
        await this.activity.record(tx, proposalSubject(proposal), clientActor(proposal), {
          kind: 'submission',
          summary: 'Asked for a new proposal',
        });
        const message = `${proposal.clientName} asked for a new proposal in place of ${numberOf(proposal)}`;
        await this.notices.alert(tx, proposal, 'proposal_requested', message);
      }
      return this.reader.forClient(key, tx);
    });
  }
}
