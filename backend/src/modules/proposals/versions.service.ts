import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { notFound } from '../../platform/http/errors.js';
import type { ContractValues } from '../../shared/contract-terms.js';
import { valuesOfVersion, valuesToFreeze } from '../../shared/contract-wording.js';
import { toDollars } from '../../shared/money.js';
import { compareDocuments, describeRevision } from './document/comparison.js';
import {
  draftDocument,
  type ProposalDocumentDto,
  withClient,
} from './document/proposal-document.js';
import { ProposalVersion } from './entities/proposal-version.entity.js';
import type { Proposal } from './entities/proposal.entity.js';
import type { ProposalKey } from './proposal-key.js';
import { ProposalReader } from './proposal-reader.js';
import { statusAt } from './proposal-rules.js';
import type { ProposalVersionDto } from './proposal.dto.js';

/** What a proposal is given as it is sent or renewed. */
export type Opening = Pick<ContractValues, 'proposalValidityDays'>;

const takenFromSettings = (document: ProposalDocumentDto) => [
  document.agency,
  document.terms,
  valuesOfVersion(document),
  document.clientLegalName,
  document.clientAbn,
];

@Injectable()
export class VersionsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly reader: ProposalReader,
    private readonly settings: SettingsService,
  ) {}

  /** Writes down the proposal as it now stands, with today's Settings. Returns what changed. */
  async add(
    tx: EntityManager,
    proposal: Proposal,
    actor: Actor,
    opening?: Opening,
  ): Promise<string> {
    const now = this.clock.now();
    const contents = await this.contentsOf(tx, proposal, opening);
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

  /** For a proposal that is sent or renewed now. */
  async opening(tx: EntityManager): Promise<Opening> {
    const business = await this.settings.get('business', tx);
    const { proposalValidityDays } = valuesToFreeze(business.proposalTerms, business);
    return { proposalValidityDays };
  }

  /** A draft takes Settings at this moment, and its campaign start is counted from it. */
  async markSent(tx: EntityManager, proposal: Proposal, opening: Opening): Promise<void> {
    const current = { proposalId: proposal.id, versionNumber: proposal.version };
    const contents = await this.contentsOf(tx, proposal, opening);
    await tx.update(ProposalVersion, current, { sentAt: proposal.sentAt, ...contents });
  }

  /** Whether Settings have other terms, values or parties than the current version. */
  async isBehindSettings(tx: EntityManager, proposal: Proposal): Promise<boolean> {
    const { document: stored } = await this.reader.currentVersion(tx, proposal);
    const { document: fresh } = await this.contentsOf(tx, proposal);
    return !isDeepStrictEqual(takenFromSettings(stored), takenFromSettings(fresh));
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

  /** An edit does not move the expiry, so its version goes on giving the validity that set it. */
  private async lastOpening(tx: EntityManager, { id }: Proposal): Promise<Opening | undefined> {
    const sent = await tx.findOne(ProposalVersion, {
      where: { proposalId: id, sentAt: Not(IsNull()) },
      order: { versionNumber: 'DESC' },
    });
    return sent
      ? { proposalValidityDays: valuesOfVersion(sent.document).proposalValidityDays }
      : undefined;
  }

  private async contentsOf(tx: EntityManager, proposal: Proposal, opening?: Opening) {
    const business = await this.settings.get('business', tx);
    const kept = opening ?? (await this.lastOpening(tx, proposal));
    const document = await draftDocument(
      await withClient(tx, proposal),
      business,
      proposal.sentAt ?? this.clock.now(),
      kept,
    );
    const previous = await tx.findOneBy(ProposalVersion, {
      proposalId: proposal.id,
      versionNumber: proposal.version - 1,
    });
    const changes = previous ? describeRevision(previous.document, document) : '';
    return { document, changes: changes || null };
  }
}
