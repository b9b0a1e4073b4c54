import { In } from 'typeorm';
import * as column from '../../core/records/export-columns.js';
import { partOf } from '../../core/records/personal-data.js';
import type { ExportedRecord, RecordDefinition } from '../../core/records/record-definition.js';
import { ProposalEvent } from './entities/proposal-event.entity.js';
import { Proposal } from './entities/proposal.entity.js';
import { ProposalReader } from './proposal-reader.js';
import { STATUS_NOW } from './proposal-rules.js';

const NUMBER = `'#' || lpad(row.id::text, greatest(length(row.id::text), 4), '0')`;
const IS_THEIRS = 'row.id = ANY(:proposalIds)';
const IS_SIGNED = 'row.signed_at IS NOT NULL';
const PART_OF_PROPOSAL = partOf({ proposal: 'row.proposal_id' });

const events = (what: string) =>
  `(SELECT (${what})::integer FROM proposal_events WHERE proposal_id = row.id)`;

export const PROPOSAL_RECORD = {
  table: 'proposals',
  noun: 'proposal',
  page: {
    type: 'proposal',
    title: `${NUMBER} || ' for ' || row.client_name`,
    clientId: 'row.client_company_id',
  },
  search: [
    'client_name',
    'contact_person',
    'contact_email',
    'role_title',
    'signer_name',
    'id:number',
  ],
  // Not its link, with which anyone who is handed the file could sign.
  export: {
    name: 'proposals',
    columns: [
      column.ID,
      column.text('Client', 'row.client_name'),
      column.text('Contact', 'row.contact_person'),
      column.text('Email', 'row.contact_email'),
      column.text('Role', 'row.role_title'),
      column.money('Fee including GST', 'row.fee_cents'),
      column.words('Status', STATUS_NOW),
      column.number('Version', 'row.version'),
      column.number('Views', events(`count(*) FILTER (WHERE event_type = 'view')`)),
      column.number('Confirmed views', events('count(confirmed_at)')),
      column.CREATED,
      column.time('Sent', 'row.sent_at'),
      column.time('Expires', 'row.expires_at'),
      column.time('Signed', 'row.signed_at'),
      column.text('Signed by', 'row.signer_name'),
      column.text('Reason declined', 'row.decline_reason'),
      column.text('Notes', 'row.notes'),
    ],
  },
  personalData: {
    columns: {
      client_name: 'text',
      contact_person: 'text',
      role_title: 'text',
      notes: 'text',
      decline_reason: 'text',
      signer_name: 'text',
      created_by: 'text',
      updated_by: 'text',
      contact_email: 'address',
      sent_to: 'address',
      token: 'generated',
      status: 'generated',
      search_text: 'derived',
    },

    staffColumns: ['created_by', 'updated_by'],
    kept: {
      where: IS_SIGNED,
      columns: ['client_name', 'contact_person', 'contact_email', 'role_title', 'signer_name'],
    },
    partOf: partOf({ proposal: 'row.id' }),
    own: {
      where: IS_THEIRS,
      staysWhere: IS_SIGNED,
      async summary({ tx, ids }) {
        const proposals = await tx.find(Proposal, { where: { id: In(ids) }, order: { id: 'ASC' } });
        const signedAgreements = proposals
          .filter(({ signedAt }) => signedAt)
          .map(({ id, clientName, signedAt }) => ({ id, clientName, signedAt }));
        return { unsignedProposals: proposals.length - signedAgreements.length, signedAgreements };
      },
      async download({ tx, ids, get }) {
        const proposals = [];
        for (const id of ids) {
          const { status, document, signature, declineReason, notes, createdAt } = await get(
            ProposalReader,
          ).read({ id }, tx);
          proposals.push({ id, createdAt, status, document, signature, declineReason, notes });
        }
        return { proposals };
      },
    },
    clear: [{ where: IS_THEIRS, set: { notes: null } }],
  },
} satisfies ExportedRecord;

export const PROPOSAL_VERSION_RECORD: RecordDefinition = {
  table: 'proposal_versions',
  noun: 'version of a proposal',
  personalData: {
    columns: {
      document: 'text',
      changes: 'text',
      created_by: 'text',
    },

    staffColumns: ['created_by'],
    kept: {
      where: `EXISTS (SELECT FROM proposal_signatures WHERE proposal_id = row.proposal_id AND version_number = row.version_number)`,
      columns: ['document'],
    },
    partOf: PART_OF_PROPOSAL,
    own: {
      where: 'row.proposal_id = ANY(:proposalIds)',
      staysWhere: 'EXISTS (SELECT FROM proposal_signatures WHERE proposal_id = row.proposal_id)',
    },
  },
};

export const PROPOSAL_VISIT_RECORD: RecordDefinition = {
  table: 'proposal_events',
  noun: 'visit to a proposal',
  personalData: {
    columns: {
      event_type: 'generated',
      ip_address: 'generated',
      user_agent: 'text',
    },

    partOf: PART_OF_PROPOSAL,
    own: {
      where: 'row.proposal_id = ANY(:proposalIds)',
      download: async ({ tx, ids }) => ({
        proposalVisits: await tx.find(ProposalEvent, {
          where: { id: In(ids) },
          order: { id: 'ASC' },
        }),
      }),
    },
  },
};

export const SIGNATURE_RECORD: RecordDefinition = {
  table: 'proposal_signatures',
  noun: 'signature',
  personalData: {
    columns: {
      signer_name: 'kept',
      agreed_to: 'kept',
      link_sent_to: 'kept',
      ip_address: 'kept',
      user_agent: 'kept',
      staff_present: 'kept',
      frozen_document: 'kept',
      document_sha256: 'kept',
    },
    partOf: PART_OF_PROPOSAL,
  },
};

export const SEAL_RECORD: RecordDefinition = {
  table: 'proposal_seals',
  noun: 'seal',
  personalData: {
    columns: {
      last_error: 'text',
    },
    partOf: PART_OF_PROPOSAL,
  },
};
