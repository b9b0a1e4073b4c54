import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../common/clock.js';
import { Config } from '../common/config.js';
import { present } from '../common/dto.js';
import { notFound } from '../common/errors.js';
import type { ListQuery } from '../common/list/list-query.js';
import {
  alphabetical,
  atOrAfter,
  atOrBefore,
  byChoice,
  byFlag,
  byInteger,
  type ListSpec,
  narrowedBy,
} from '../common/list/list-spec.js';
import { findPage } from '../common/list/page.js';
import { toDollars } from '../common/money.js';
import { byBand, type Wait } from '../common/waits.js';
import type { ProposalDocumentDto } from './document/proposal-document.js';
import { ProposalSeal, sealStatusOf } from './entities/proposal-seal.entity.js';
import { ProposalSignature } from './entities/proposal-signature.entity.js';
import { ProposalVersion } from './entities/proposal-version.entity.js';
import { Proposal, PROPOSAL_STATUSES } from './entities/proposal.entity.js';
import type { ProposalKey } from './proposal-key.js';
import { type ProposalAction, refusalOf, STATUS_NOW, statusAt } from './proposal-rules.js';
import {
  type ProposalCountDto,
  ProposalDto,
  PublicProposalDto,
  SignatureDto,
} from './proposal.dto.js';

export const TO_SIGNATURE: Wait = {
  from: 'row.sent_at',
  to: 'row.signed_at',
  edges: [24, 72, 168, 336],
};

export const PROPOSAL_LIST: ListSpec = {
  name: 'proposals',
  sort: [
    alphabetical('clientName'),
    alphabetical('roleTitle'),
    ['investmentAmount', 'row.feeCents'],
    ['status', STATUS_NOW],
    'sentAt',
    'expiresAt',
    'signedAt',
    'updatedAt',
  ],
  filters: {
    status: narrowedBy(
      byChoice(STATUS_NOW, PROPOSAL_STATUSES),
      (wanted) =>
        `row.status = ANY(${wanted}) OR ('expired' = ANY(${wanted}) AND row.status = 'sent')`,
    ),
    clientCompanyId: byInteger('row.client_company_id'),
    jobRoleId: byInteger('row.job_role_id'),
    viewed: byFlag(
      `EXISTS (SELECT FROM proposal_events event
               WHERE event.proposal_id = row.id AND event.event_type = 'view')`,
    ),
    renewalRequested: byFlag('row.renewal_requested_at IS NOT NULL'),
    expiresBy: atOrBefore('row.expires_at'),
    signedSince: atOrAfter('row.signed_at'),
    signedUntil: atOrBefore('row.signed_at'),
    signingBand: byBand(TO_SIGNATURE),
    archived: byFlag('row.archived_at IS NOT NULL'),
  },
  search: {
    text: [
      'row.client_name',
      'row.contact_person',
      'row.contact_email',
      'row.role_title',
      'row.signer_name',
      `'#' || lpad(row.id::text, greatest(length(row.id::text), 4), '0')`,
    ],
    isIndexed: true,
  },
};

/** Finds proposals, and decides what of one each kind of reader is shown. */
@Injectable()
export class ProposalReader {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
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
  async counts(): Promise<ProposalCountDto[]> {
    const counted = await this.db
      .createQueryBuilder(Proposal, 'row')
      .select(STATUS_NOW, 'status')
      .addSelect('count(*)::integer', 'count')
      .where('row.archived_at IS NULL', { now: this.clock.now() })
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

  /** Locks a proposal, and refuses an action that its status does not allow. */
  async lock(tx: EntityManager, key: ProposalKey, action?: ProposalAction): Promise<Proposal> {
    const proposal = await this.find(key, tx, { mode: 'for_no_key_update' });
    const refusal = action && refusalOf(action, statusAt(proposal, this.clock.now()));
    if (refusal) throw new ConflictException(refusal);
    return proposal;
  }

  currentVersion(tx: EntityManager, { id, version }: Proposal): Promise<ProposalVersion> {
    return tx.findOneByOrFail(ProposalVersion, { proposalId: id, versionNumber: version });
  }

  async read(key: ProposalKey, tx = this.db) {
    const proposal = await this.find(key, tx);
    if (proposal.signedAt) return this.withSignature(tx, proposal);
    const { document } = await this.currentVersion(tx, proposal);
    return { ...this.view(proposal), document, signature: undefined };
  }

  async readSigned(tx: EntityManager, id: number) {
    return this.withSignature(tx, await this.find({ id }, tx));
  }

  async forStaff(key: ProposalKey, tx = this.db): Promise<ProposalDto> {
    return present(ProposalDto, await this.read(key, tx));
  }

  async forClient(key: ProposalKey, tx = this.db): Promise<PublicProposalDto> {
    return present(PublicProposalDto, await this.read(key, tx));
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
      status,
      investmentAmount: toDollars(proposal.feeCents),
      publicUrl: this.urlOf(proposal),
      nextReminderAt: status === 'sent' ? proposal.nextReminderAt : null,
      tracking: { ...counts, lastActivity: lastActivity === null ? null : new Date(lastActivity) },
    };
  }
}

export type ReadProposal = Awaited<ReturnType<ProposalReader['read']>>;
export type SignedProposal = Awaited<ReturnType<ProposalReader['readSigned']>>;
