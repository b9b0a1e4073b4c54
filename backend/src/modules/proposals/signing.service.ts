import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { ActivityService } from '../../core/activity/activity.service.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { sha256 } from '../../platform/hashing.js';
import type { Visit } from '../../platform/http/request.js';
import { formatDateTime } from '../../shared/dates.js';
import { ProposalSignature } from './entities/proposal-signature.entity.js';
import { KickOff } from './kick-off.js';
import type { SignProposalDto } from './proposal-input.dto.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalNotices } from './proposal-notices.js';
import { ProposalReader } from './proposal-reader.js';
import { numberOf, proposalSubject } from './proposal-rules.js';
import type { PublicProposalDto } from './proposal.dto.js';
import { SealingService } from './sealing/sealing.service.js';

const REVISED = 'This proposal was updated after you opened it. Please read it again, then sign.';

@Injectable()
export class SigningService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly kickOff: KickOff,
    private readonly notices: ProposalNotices,
    private readonly reader: ProposalReader,
    private readonly sealing: SealingService,
  ) {}

  /** The lock settles a race with another signature or an edit: the later one sees the earlier. */
  sign(
    key: ProposalKey,
    { signerName, version }: SignProposalDto,
    visit: Visit,
    staff?: Actor,
  ): Promise<PublicProposalDto> {
    return inTransaction(this.db, async (tx) => {
      await this.kickOff.lock(tx, key);
      const proposal = await this.reader.lock(tx, key, 'sign');
      if (version !== undefined && version !== proposal.version)
        throw new ConflictException(REVISED);

      const signedAt = this.clock.now();
      const { document } = await this.reader.currentVersion(tx, proposal);
      const frozenDocument = JSON.stringify(document);
      await tx.insert(ProposalSignature, {
        proposalId: proposal.id,
        versionNumber: proposal.version,
        signerName,
        signedAt,
        agreedTo: document.agreement,
        linkSentTo: await this.notices.whoHasLink(tx, proposal),
        ...visit,
        staffPresent: staff?.name ?? null,
        frozenDocument,
        documentSha256: sha256(frozenDocument),
      });
      await this.sealing.queue(tx, proposal.id);
      await this.activity.record(
        tx,
        proposalSubject(proposal),
        { type: 'client', name: signerName },
        {
          kind: 'signed',
          status: 'signed',
          summary: `Signed version ${proposal.version} of the proposal`,
        },
      );
      const work = await this.kickOff.start(tx, proposal, signerName);
      await saveChanges(
        tx,
        proposal,
        { status: 'signed', signerName, signedAt, ...work },
        signedAt,
      );

      await this.notices.withdrawLinks(tx, proposal);
      const message = `${signerName} signed ${numberOf(proposal)} for ${proposal.clientName}`;
      await this.notices.alert(tx, proposal, 'proposal_signed', message, {
        'Signed on': formatDateTime(signedAt, document.agency.timeZone),
        Next: 'The role is now live. Call the client to confirm the brief.',
      });
      return this.reader.forClient(key, tx);
    });
  }
}
