import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { SettingsService } from '../../core/settings/settings.service.js';
import { assignment } from '../../core/staff/assignee.js';
import { isOwnedBy, proposalOwnerIn, type Whose } from '../../core/staff/owners.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { present } from '../../platform/http/dto.js';
import { notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { valuesOfVersion } from '../../shared/contract-wording.js';
import { toDollars } from '../../shared/money.js';
import {
  draftDocument,
  exampleWarningOf,
  type ProposalDocumentDto,
  withClient,
} from './document/proposal-document.js';
import { ProposalSeal, sealStatusOf } from './entities/proposal-seal.entity.js';
import { ProposalSignature } from './entities/proposal-signature.entity.js';
import { ProposalVersion } from './entities/proposal-version.entity.js';
import { Proposal, PROPOSAL_STATUSES } from './entities/proposal.entity.js';
import { lockParents, parentsOf, type Strength } from './parents.js';
import type { ProposalKey } from './proposal-key.js';
import {
  isUnreachable,
  lapsedAt,
  type ProposalAction,
  refusalOf,
  reminderAddressOf,
  STATUS_NOW,
  statusAt,
} from './proposal-rules.js';
import {
  LapsedVersionDto,
  type ProposalCountDto,
  ProposalDto,
  PublicProposalDto,
  SignatureDto,
} from './proposal.dto.js';

/** What a proposal's own fields were at one of its versions. */
const fieldsOf = ({ versionNumber, document }: ProposalVersion) => ({
  version: versionNumber,
  document,
  clientName: document.clientName,
  contactPerson: document.contactPerson,
  contactEmail: document.contactEmail,
  roleTitle: document.roleTitle,
  investmentAmount: toDollars(document.feeCents),
});

/** Finds proposals, and decides what of one each kind of reader is shown. */
@Injectable()
export class ProposalReader {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly settings: SettingsService,
  ) {}

  /** Archived ones are left out, unless the filter asks about them. */
  listable(query: ListQuery) {
    const rows = this.db.createQueryBuilder(Proposal, 'row').setParameter('now', this.clock.now());
    const isAsked = query.filters.some(({ name }) => name === 'archived' || name === 'id');
    return isAsked ? rows : rows.where('row.archived_at IS NULL');
  }

  async list(query: ListQuery) {
    const page = await findPage(this.listable(query), query);
    return page.map((proposal) => present(ProposalDto, this.view(proposal)));
  }

  /** Of those that are not archived. */
  async counts(whose: Whose): Promise<ProposalCountDto[]> {
    const counted = await this.db
      .createQueryBuilder(Proposal, 'row')
      .select(STATUS_NOW, 'status')
      .addSelect('count(*)::integer', 'count')
      .where('row.archived_at IS NULL', { now: this.clock.now() })
      .andWhere(isOwnedBy(`(${proposalOwnerIn('row')})`, whose))
      .groupBy('1')
      .getRawMany<ProposalCountDto>();
    return PROPOSAL_STATUSES.map(
      (status) => counted.find((one) => one.status === status) ?? { status, count: 0 },
    );
  }

  async find(key: ProposalKey, tx = this.db, lock?: { mode: 'for_no_key_update' }) {
    const proposal = await tx.findOne(Proposal, { where: key, lock });
    if (!proposal) throw notFound('proposal');
    return proposal;
  }

  /** Keeps its client, lead and role from being merged or deleted until the transaction ends. */
  holdParents(
    tx: EntityManager,
    key: ProposalKey,
    strength: Strength = 'KEY SHARE',
  ): Promise<void> {
    return lockParents(tx, strength, async () => parentsOf(await this.find(key, tx)));
  }

  /** Locks a proposal, and refuses an action that its status does not allow. */
  async lock(tx: EntityManager, key: ProposalKey, action?: ProposalAction): Promise<Proposal> {
    await this.holdParents(tx, key);
    const proposal = await this.find(key, tx, { mode: 'for_no_key_update' });
    const refusal = action && refusalOf(action, statusAt(proposal, this.clock.now()));
    if (refusal) throw new ConflictException(refusal);
    return proposal;
  }

  currentVersion(tx: EntityManager, { id, version }: Proposal): Promise<ProposalVersion> {
    return tx.findOneByOrFail(ProposalVersion, { proposalId: id, versionNumber: version });
  }

  /** The versions that its client may read, newest first. Edits since it lapsed await renewal. */
  async sentVersions(tx: EntityManager, proposal: Proposal): Promise<ProposalVersion[]> {
    const sent = await tx.find(ProposalVersion, {
      where: { proposalId: proposal.id, sentAt: Not(IsNull()) },
      order: { versionNumber: 'DESC' },
    });
    const lapsed = lapsedAt(proposal, this.clock.now());
    const last = sent.findIndex(({ sentAt }) => !lapsed || (sentAt !== null && sentAt <= lapsed));
    return sent.slice(Math.max(last, 0));
  }

  /** As it now stands. A draft is read with today's Settings, since sending would take those. */
  async read(key: ProposalKey, tx = this.db) {
    const proposal = await this.find(key, tx);
    if (proposal.signedAt) return this.withSignature(tx, proposal);
    const now = this.clock.now();
    const document =
      proposal.status === 'draft'
        ? await draftDocument(
            await withClient(tx, proposal),
            await this.settings.get('business', tx),
            now,
          )
        : (await this.currentVersion(tx, proposal)).document;
    const [last] = lapsedAt(proposal, now) ? await this.sentVersions(tx, proposal) : [];
    return {
      ...this.view(proposal),
      document,
      signature: undefined,
      warning: exampleWarningOf(document),
      lapsed: last && last.versionNumber !== proposal.version ? fieldsOf(last) : undefined,
    };
  }

  /** As its client last had it: one that lapsed is shown without the edits made since. */
  async readAsClient(key: ProposalKey, tx = this.db): Promise<ReadProposal> {
    const proposal = await this.read(key, tx);
    return 'lapsed' in proposal ? { ...proposal, ...proposal.lapsed } : proposal;
  }

  async readSigned(tx: EntityManager, id: number) {
    return this.withSignature(tx, await this.find({ id }, tx));
  }

  async forStaff(key: ProposalKey, tx = this.db): Promise<ProposalDto> {
    const proposal = await this.read(key, tx);
    const lapsed = 'lapsed' in proposal ? proposal.lapsed : undefined;
    const lapsedVersion = lapsed && present(LapsedVersionDto, lapsed);
    const values = valuesOfVersion(proposal.document);
    return present(ProposalDto, { ...proposal, lapsedVersion, values });
  }

  async forClient(key: ProposalKey, tx = this.db): Promise<PublicProposalDto> {
    return present(PublicProposalDto, await this.readAsClient(key, tx));
  }

  urlOf({ token }: { token: string }): string {
    return `${this.config.publicUrl}/proposal/${token}`;
  }

  /** A signed proposal is always read from the copy that was frozen with its signature. */
  private async withSignature(tx: EntityManager, proposal: Proposal) {
    const signature = await tx.findOneByOrFail(ProposalSignature, { proposalId: proposal.id });
    const seal = await tx.findOneByOrFail(ProposalSeal, { proposalId: proposal.id });
    return {
      ...this.view(proposal),
      frozenDocument: signature.frozenDocument,
      document: JSON.parse(signature.frozenDocument) as ProposalDocumentDto,
      signature: present(SignatureDto, signature),
      sealStatus: sealStatusOf(seal),
      sealError: seal.lastError ?? undefined,
    };
  }

  private view(proposal: Proposal) {
    const { lastActivity, ...counts } = proposal.tracking;
    const status = statusAt(proposal, this.clock.now());
    return {
      ...proposal,
      ...assignment(proposal),
      status,
      investmentAmount: toDollars(proposal.feeCents),
      publicUrl: this.urlOf(proposal),
      remindersGoTo: reminderAddressOf(proposal),
      isUnreachable: isUnreachable(proposal),
      nextReminderAt:
        status === 'sent' && !isUnreachable(proposal) ? proposal.nextReminderAt : null,
      tracking: { ...counts, lastActivity: lastActivity === null ? null : new Date(lastActivity) },
    };
  }
}

export type ReadProposal = Awaited<ReturnType<ProposalReader['read']>>;
export type SignedProposal = Awaited<ReturnType<ProposalReader['readSigned']>>;
