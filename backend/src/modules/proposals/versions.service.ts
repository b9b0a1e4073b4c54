import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { notFound } from '../../platform/http/errors.js';
import { toDollars } from '../../shared/money.js';
import { compareDocuments, describeRevision } from './document/comparison.js';
import { draftDocument } from './document/proposal-document.js';
import { ProposalVersion } from './entities/proposal-version.entity.js';
import type { Proposal } from './entities/proposal.entity.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalReader } from './proposal-reader.js';
import { statusAt } from './proposal-rules.js';
import type { ProposalVersionDto } from './proposal.dto.js';

@Injectable()
export class VersionsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly reader: ProposalReader,
    private readonly settings: SettingsService,
  ) {}

  /** Writes down the proposal as it now stands, with today's Settings. Returns what changed. */
  async add(tx: EntityManager, proposal: Proposal, actor: Actor): Promise<string> {
    const now = this.clock.now();
    const contents = await this.contentsOf(tx, proposal);
    await tx.insert(ProposalVersion, {
      proposalId: proposal.id,
      versionNumber: proposal.version,
      ...contents,
      sentAt: statusAt(proposal, now) === 'sent' ? now : null,
      createdBy: actor.name,
      createdAt: now,
    });
    return contents.changes ?? '';
  }

  /** A draft takes Settings at this moment, and its campaign start is counted from it. */
  async markSent(tx: EntityManager, proposal: Proposal, sentAt: Date): Promise<void> {
    const current = { proposalId: proposal.id, versionNumber: proposal.version };
    await tx.update(ProposalVersion, current, { sentAt, ...(await this.contentsOf(tx, proposal)) });
  }

  /** Whether Settings have other terms or agency details than the current version. */
  async isBehindSettings(tx: EntityManager, proposal: Proposal): Promise<boolean> {
    const { document: stored } = await this.reader.currentVersion(tx, proposal);
    const { document: fresh } = await this.contentsOf(tx, proposal);
    return !isDeepStrictEqual([stored.agency, stored.terms], [fresh.agency, fresh.terms]);
  }

  async compare(key: ProposalKey, from: number, to: number, isStaff: boolean) {
    const versions = await this.readable(await this.reader.find(key), isStaff);
    const documentOf = (number: number) => {
      const version = versions.find(({ versionNumber }) => versionNumber === number);
      if (!version) throw notFound('version');
      return version.document;
    };
    return compareDocuments(documentOf(from), documentOf(to));
  }

  /** Newest first. */
  async list(key: ProposalKey, isStaff: boolean): Promise<ProposalVersionDto[]> {
    const proposal = await this.reader.find(key);
    const versions = await this.readable(proposal, isStaff);
    return versions.map(({ versionNumber, document, sentAt, changes, ...made }, index) => {
      const isSigned = proposal.status === 'signed' && versionNumber === proposal.version;
      // The stored words may speak of a version that the client never had.
      const earlier = versions[index + 1];
      const sinceLastSent = earlier ? describeRevision(earlier.document, document) : '';
      return {
        versionNumber,
        roleTitle: document.roleTitle,
        investmentAmount: toDollars(document.feeCents),
        status: isSigned ? 'signed' : sentAt ? 'sent' : 'draft',
        changes: isStaff ? changes : sinceLastSent || null,
        createdAt: made.createdAt,
        ...(isStaff && { createdBy: made.createdBy }),
      };
    });
  }

  private readable(proposal: Proposal, isStaff: boolean): Promise<ProposalVersion[]> {
    if (!isStaff) return this.reader.sentVersions(this.db, proposal);
    const where = { proposalId: proposal.id };
    return this.db.find(ProposalVersion, { where, order: { versionNumber: 'DESC' } });
  }

  private async contentsOf(tx: EntityManager, proposal: Proposal) {
    const business = await this.settings.get('business', tx);
    const document = await draftDocument(proposal, business, proposal.sentAt ?? this.clock.now());
    const previous = await tx.findOneBy(ProposalVersion, {
      proposalId: proposal.id,
      versionNumber: proposal.version - 1,
    });
    const changes = previous ? describeRevision(previous.document, document) : '';
    return { document, changes: changes || null };
  }
}
