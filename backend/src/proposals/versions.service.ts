import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import type { Actor } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { notFound } from '../common/errors.js';
import { toDollars } from '../common/money.js';
import { SettingsService } from '../settings/settings.service.js';
import { compareDocuments, describeRevision } from './document/comparison.js';
import { campaignStartFor, draftDocument } from './document/proposal-document.js';
import { ProposalVersion } from './entities/proposal-version.entity.js';
import type { Proposal } from './entities/proposal.entity.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalReader } from './proposal-reader.js';
import type { ProposalVersionDto } from './proposal.dto.js';

const readable = ({ id }: Proposal, isStaff: boolean) => ({
  proposalId: id,
  ...(!isStaff && { sentAt: Not(IsNull()) }),
});

@Injectable()
export class VersionsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly reader: ProposalReader,
    private readonly settings: SettingsService,
  ) {}

  /** Writes down the proposal as it now stands, with today's Settings. Answers what changed. */
  async add(tx: EntityManager, proposal: Proposal, actor: Actor): Promise<string> {
    const now = this.clock.now();
    const business = await this.settings.get('business', tx);
    const document = draftDocument(proposal, business, proposal.sentAt ?? now);
    const previous = await tx.findOneBy(ProposalVersion, {
      proposalId: proposal.id,
      versionNumber: proposal.version - 1,
    });
    const changes = previous ? describeRevision(previous.document, document) : '';
    await tx.insert(ProposalVersion, {
      proposalId: proposal.id,
      versionNumber: proposal.version,
      document,
      changes: changes || null,
      sentAt: proposal.status === 'draft' ? null : now,
      createdBy: actor.name,
      createdAt: now,
    });
    return changes;
  }

  /** A draft's campaign start is a guess until this moment, from which it is counted. */
  async markSent(tx: EntityManager, proposal: Proposal, sentAt: Date): Promise<void> {
    const { id, document } = await this.reader.currentVersion(tx, proposal);
    const campaignStart = campaignStartFor(sentAt, document.agency.timeZone);
    await tx.update(ProposalVersion, id, { sentAt, document: { ...document, campaignStart } });
  }

  async compare(key: ProposalKey, from: number, to: number, isStaff: boolean) {
    const where = readable(await this.reader.find(key), isStaff);
    const documentOf = async (versionNumber: number) => {
      const version = await this.db.findOneBy(ProposalVersion, { ...where, versionNumber });
      if (!version) throw notFound('version');
      return version.document;
    };
    return compareDocuments(await documentOf(from), await documentOf(to));
  }

  /** Newest first. */
  async list(key: ProposalKey, isStaff: boolean): Promise<ProposalVersionDto[]> {
    const proposal = await this.reader.find(key);
    const versions = await this.db.find(ProposalVersion, {
      where: readable(proposal, isStaff),
      order: { versionNumber: 'DESC' },
    });
    return versions.map((version) => {
      const { versionNumber, document, sentAt, createdAt, createdBy } = version;
      const isSigned = proposal.status === 'signed' && versionNumber === proposal.version;
      return {
        versionNumber,
        roleTitle: document.roleTitle,
        investmentAmount: toDollars(document.feeCents),
        status: isSigned ? 'signed' : sentAt ? 'sent' : 'draft',
        // How the first version that a client saw came about would give away the drafts.
        changes: isStaff || version !== versions.at(-1) ? version.changes : null,
        createdAt,
        ...(isStaff && { createdBy }),
      };
    });
  }
}
