/** Who a message or a call from a record goes to. */
import type { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { assertCan } from '../../core/access/requires.js';
import { permissionOfSubject } from '../../core/access/subject-permissions.js';
import type { LabelledSubject } from '../../core/records/subject.js';
import { findRow } from '../../platform/database/editing.js';
import type { About, AboutType } from '../../shared/about.js';
import { Application } from '../applications/application.entity.js';
import { Candidate, candidateSubject } from '../candidates/candidate.entity.js';
import { Client } from '../clients/client.entity.js';
import { clientSubject } from '../clients/clients.service.js';
import { billingAddressesOf } from '../invoices/invoice-mail.js';
import { Invoice, invoiceSubject } from '../invoices/invoice.entity.js';
import { Lead, leadSubject } from '../leads/lead.entity.js';
import { waitingWriterOf } from '../leads/writers.js';
import { Proposal } from '../proposals/entities/proposal.entity.js';
import { proposalSubject } from '../proposals/proposal-rules.js';

export interface Addressee {
  about: About;
  /** Where history and mail are filed. An application's go under its candidate. */
  subject: LabelledSubject;
  fullName: string | null;
  email: string | null;
  /** An invoice's further billing addresses. */
  otherEmails?: string[];
  phone: string | null;
  companyName: string | null;
  /** The records of the person that it belongs to. */
  leadId?: number | null;
  clientCompanyId?: number | null;
  candidateId?: number;
}

type Finder = (tx: EntityManager, id: number) => Promise<Omit<Addressee, 'about'>>;

const FINDERS: Record<AboutType, Finder> = {
  async lead(tx, id) {
    const lead = await findRow(tx, Lead, id, 'lead');
    // An office may share an address, and the answer is for whoever asked.
    const { fullName, phone, companyName } = waitingWriterOf(lead) ?? lead;
    const { email } = lead;
    return { subject: leadSubject(lead), fullName, email, phone, companyName, leadId: id };
  },
  async client(tx, id) {
    const client = await findRow(tx, Client, id, 'client');
    return {
      subject: clientSubject(client),
      fullName: client.contactName || null,
      email: client.email || null,
      phone: client.phone,
      companyName: client.companyName,
      clientCompanyId: id,
    };
  },
  async candidate(tx, id) {
    const candidate = await findRow(tx, Candidate, id, 'candidate');
    const { fullName, email, phone } = candidate;
    const subject = candidateSubject(candidate);
    return { subject, fullName, email, phone, companyName: null, candidateId: id };
  },
  async application(tx, id) {
    const application = await findRow(tx, Application, id, 'application');
    const { fullName, email, phone, candidateId } = application;
    return { ...(await FINDERS.candidate(tx, candidateId)), fullName, email, phone };
  },
  async proposal(tx, id) {
    const proposal = await findRow(tx, Proposal, id, 'proposal');
    const { leadId, clientCompanyId } = proposal;
    const party = clientCompanyId
      ? await FINDERS.client(tx, clientCompanyId)
      : leadId
        ? await FINDERS.lead(tx, leadId)
        : undefined;
    const email = proposal.contactEmail ?? proposal.sentTo ?? party?.email ?? null;
    return {
      subject: proposalSubject(proposal),
      fullName: proposal.contactPerson,
      email,
      phone: party?.email === email ? party.phone : null,
      companyName: proposal.clientName,
      leadId,
      clientCompanyId,
    };
  },
  async invoice(tx, id) {
    const invoice = await findRow(tx, Invoice, id, 'invoice');
    const client = await findRow(tx, Client, invoice.clientCompanyId, 'client');
    const [email = null, ...otherEmails] = billingAddressesOf(client);
    return {
      subject: invoiceSubject(invoice),
      // Nobody's name is known for a billing address.
      fullName: email === client.email ? client.contactName : null,
      email,
      otherEmails,
      phone: client.phone,
      companyName: client.companyName,
      clientCompanyId: client.id,
    };
  },
};

/** With a viewer, it refuses one whose access level cannot open the record. */
export async function findAddressee(
  tx: EntityManager,
  { type, id }: About,
  viewer?: Pick<StaffActor, 'level'>,
): Promise<Addressee> {
  if (viewer) {
    const subject = { type: type === 'application' ? 'candidate' : type, id } as const;
    assertCan(viewer, permissionOfSubject(subject));
  }
  return { about: { type, id }, ...(await FINDERS[type](tx, id)) };
}
