import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../common/clock.js';
import { Config } from '../common/config.js';
import { present } from '../common/dto.js';
import { notFound } from '../common/errors.js';
import type { ListQuery } from '../common/list/list-query.js';
import {
  alphabetical,
  byChoice,
  byFlag,
  byInteger,
  type ListSpec,
} from '../common/list/list-spec.js';
import { findPage } from '../common/list/page.js';
import { toDollars } from '../common/money.js';
import type { ProposalDocumentDto } from './document/proposal-document.js';
import { ProposalSignature } from './entities/proposal-signature.entity.js';
import { ProposalVersion } from './entities/proposal-version.entity.js';
import { Proposal, PROPOSAL_STATUSES } from './entities/proposal.entity.js';
import type { ProposalKey } from './proposal-key.js';
import { type ProposalAction, refusalOf, STATUS_NOW, statusAt } from './proposal-rules.js';
import { ProposalDto, PublicProposalDto, SignatureDto } from './proposal.dto.js';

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
    status: byChoice(STATUS_NOW, PROPOSAL_STATUSES),
    clientCompanyId: byInteger('row.client_company_id'),
    archived: byFlag('row.archived_at IS NOT NULL'),
  },
  search: {
    text: [
      'row.client_name',
      'row.contact_person',
      'row.contact_email',
      'row.role_title',
      `'#' || lpad(row.id::text, greatest(length(row.id::text), 4), '0')`,
    ],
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

  async list(query: ListQuery) {
    const rows = this.db.createQueryBuilder(Proposal, 'row').setParameter('now', this.clock.now());
    if (!query.filters.some(({ name }) => name === 'archived' || name === 'id')) {
      rows.where('row.archived_at IS NULL');
    }
    return (await findPage(rows, query)).map((proposal) =>
      present(ProposalDto, this.view(proposal)),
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

  /** A signed proposal is always read from the copy that was frozen with its signature. */
  async read(key: ProposalKey, tx = this.db) {
    const proposal = await this.find(key, tx);
    const signature = proposal.signedAt
      ? await tx.findOneByOrFail(ProposalSignature, { proposalId: proposal.id })
      : undefined;
    const document = signature
      ? (JSON.parse(signature.frozenDocument) as ProposalDocumentDto)
      : (await this.currentVersion(tx, proposal)).document;
    return {
      ...this.view(proposal),
      document,
      signature: signature && present(SignatureDto, signature),
    };
  }

  async forStaff(key: ProposalKey, tx = this.db): Promise<ProposalDto> {
    return present(ProposalDto, await this.read(key, tx));
  }

  async forClient(key: ProposalKey, tx = this.db): Promise<PublicProposalDto> {
    return present(PublicProposalDto, await this.read(key, tx));
  }

  urlOf({ token }: Proposal): string {
    return `${this.config.publicUrl}/proposal/${token}`;
  }

  private view(proposal: Proposal) {
    const { lastActivity, ...counts } = proposal.tracking;
    return {
      ...proposal,
      status: statusAt(proposal, this.clock.now()),
      investmentAmount: toDollars(proposal.feeCents),
      publicUrl: this.urlOf(proposal),
      tracking: { ...counts, lastActivity: lastActivity === null ? null : new Date(lastActivity) },
    };
  }
}

export type ReadProposal = Awaited<ReturnType<ProposalReader['read']>>;
