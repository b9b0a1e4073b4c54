import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Actor, SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { sha256 } from '../../platform/hashing.js';
import type { Visit } from '../../platform/http/request.js';
import { roleSubject } from '../jobs/jobs.service.js';
import { ProposalSignature } from './entities/proposal-signature.entity.js';
import { KickOff } from './kick-off.js';
import type { SignProposalDto } from './proposal-input.dto.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalNotices } from './proposal-notices.js';
import { ProposalReader } from './proposal-reader.js';
import { proposalSubject } from './proposal-rules.js';
import type { PublicProposalDto } from './proposal.dto.js';
import { SealingService } from './sealing/sealing.service.js';

const REVISED = 'This proposal was updated after you opened it. Please read it again, then sign.';

@Injectable()
export class SigningService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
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
      await this.events.publish(tx, {
        type: 'proposal.signed',
        subject: proposalSubject(proposal),
        actor: { type: 'client', name: signerName },
        data: { version: proposal.version },
      });
      const { role, ...parties } = await this.kickOff.start(tx, proposal, signerName);
      await saveChanges(
        tx,
        proposal,
        { status: 'signed', signerName, signedAt, ...parties, jobRoleId: role.id },
        signedAt,
      );

      await this.notices.withdrawLinks(tx, proposal);
      await this.events.publish(tx, {
        type: 'proposal.work_started',
        subject: roleSubject(role),
        actor: SYSTEM,
        data: { proposal, signerName, signedAt, timeZone: document.agency.timeZone },
      });
      return this.reader.forClient(key, tx);
    });
  }
}
