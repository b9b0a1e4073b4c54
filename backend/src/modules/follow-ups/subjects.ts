/** The records that a follow-up can be on. */
import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { LabelledSubject, Subject, SubjectType } from '../../core/records/subject.js';
import type { Row } from '../../platform/database/columns.js';
import { findRow, lockRow } from '../../platform/database/editing.js';
import { lockIds } from '../../platform/database/locks.js';
import { Candidate, candidateSubject } from '../candidates/candidate.entity.js';
import { Client } from '../clients/client.entity.js';
import { clientSubject } from '../clients/clients.service.js';
import { Invoice, invoiceSubject } from '../invoices/invoice.entity.js';
import { JobRole } from '../jobs/job-role.entity.js';
import { roleSubject } from '../jobs/jobs.service.js';
import { Lead, leadSubject } from '../leads/lead.entity.js';
import { Proposal } from '../proposals/entities/proposal.entity.js';
import { proposalSubject } from '../proposals/proposal-rules.js';

/** By the name that the API gives each kind. */
export const SUBJECT_ENTITIES = {
  lead: Lead,
  client: Client,
  candidate: Candidate,
  job_role: JobRole,
  proposal: Proposal,
  invoice: Invoice,
} satisfies Record<SubjectType, Type<Row>>;

export const FOLLOWED_UP_TYPES = Object.keys(SUBJECT_ENTITIES) as SubjectType[];

/** Locks a record, so that changes to its follow-ups take turns. Returns it as history names it. */
export async function lockSubject(
  tx: EntityManager,
  { type, id }: Subject,
): Promise<LabelledSubject> {
  switch (type) {
    case 'lead':
      return leadSubject(await lockRow(tx, Lead, id, 'lead'));
    case 'client':
      return clientSubject(await lockRow(tx, Client, id, 'client'));
    case 'candidate':
      return candidateSubject(await lockRow(tx, Candidate, id, 'candidate'));
    case 'job_role':
      return roleSubject(await lockRow(tx, JobRole, id, 'role'));
    case 'proposal':
      return proposalSubject(await lockRow(tx, Proposal, id, 'proposal'));
    case 'invoice': {
      // Its history refers to the client too, which comes first in the order of locks.
      const { clientCompanyId } = await findRow(tx, Invoice, id, 'invoice');
      await lockIds(tx, 'client_companies', [clientCompanyId], 'KEY SHARE');
      return invoiceSubject(await lockRow(tx, Invoice, id, 'invoice'));
    }
  }
}
