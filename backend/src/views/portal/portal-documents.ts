import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import { Invoice } from '../../modules/invoices/invoice.entity.js';
import { InvoicesService } from '../../modules/invoices/invoices.service.js';
import { Proposal } from '../../modules/proposals/entities/proposal.entity.js';
import { SealingService } from '../../modules/proposals/sealing/sealing.service.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { present } from '../../platform/http/dto.js';
import { notFound } from '../../platform/http/errors.js';
import { creditNotesOf } from '../pay/credit-notes.js';
import { agreementsOf } from './portal-scope.js';
import { PortalAgreementDto, type PortalDocumentsDto, PortalInvoiceDto } from './portal.dto.js';

/** A client's agreements and invoices. */
@Injectable()
export class PortalDocuments {
  constructor(
    private readonly db: EntityManager,
    private readonly invoices: InvoicesService,
    private readonly sealing: SealingService,
  ) {}

  async read(contact: Contact): Promise<PortalDocumentsDto> {
    const order = { id: 'DESC' } as const;
    const agreements = await this.db.find(Proposal, {
      select: { id: true, roleTitle: true, feeCents: true, signerName: true, signedAt: true },
      where: agreementsOf(contact),
      order,
    });
    const invoices = await this.db.find(Invoice, {
      where: { clientCompanyId: contact.clientCompanyId },
      order,
    });
    const notesOf = await creditNotesOf(this.db, invoices);
    return {
      agreements: agreements.map((proposal) => present(PortalAgreementDto, proposal)),
      invoices: invoices.map((invoice) =>
        present(PortalInvoiceDto, {
          ...this.invoices.toDto(invoice),
          creditNotes: notesOf(invoice),
        }),
      ),
    };
  }

  async invoiceFile({ clientCompanyId }: Contact, id: number): Promise<NamedBytes> {
    if (!(await this.db.existsBy(Invoice, { id, clientCompanyId }))) throw notFound('invoice');
    return this.invoices.file(id);
  }

  async agreementFile(contact: Contact, id: number): Promise<NamedBytes> {
    if (!(await this.db.existsBy(Proposal, { id, ...agreementsOf(contact) })))
      throw notFound('agreement');
    return this.sealing.sealedFile(id);
  }
}
