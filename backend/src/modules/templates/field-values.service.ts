import { Injectable } from '@nestjs/common';
import { type EntityManager, JsonContains } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Staff } from '../../core/staff/staff.entity.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { formatDate } from '../../shared/dates.js';
import { formatMoney, formatMoneyExact } from '../../shared/money.js';
import { isSameName } from '../../shared/names.js';
import { can, type Permission } from '../../shared/permissions.js';
import { payUrlOf } from '../../shared/invoices.js';
import { firstNameOf, invoiceNumberOf } from '../../shared/text.js';
import type { Addressee } from '../addressees/addressee.js';
import { Client } from '../clients/client.entity.js';
import { CallLinks } from '../leads/call-links.js';
import { Submission } from '../leads/submission.entity.js';
import type { FieldValues } from './filling.js';
import { MATTERS } from './matters.js';

/** What each field stands for on a record. */
@Injectable()
export class FieldValuesService {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly links: CallLinks,
    private readonly settings: SettingsService,
  ) {}

  /** It leaves out what the writer's access level cannot open. With no writer, Firstday is writing. */
  async of(
    tx: EntityManager,
    addressee: Addressee,
    writer: StaffActor | null,
  ): Promise<FieldValues> {
    const { about, fullName, companyName } = addressee;
    const may = (permission: Permission) => !writer || can(writer.level, permission);
    const { tradingName, phone, defaultFeeCents } = await this.settings.get('business', tx);
    const context = { tx, may, defaultFeeCents, now: this.clock.now() };
    const { role, feeCents, proposal, invoice } = await MATTERS[about.type](context, about.id);
    const me = writer && (await tx.findOneBy(Staff, { id: writer.id }));
    return {
      firstName: fullName && firstNameOf(fullName),
      fullName,
      company: companyName,
      role,
      bookingLink: await this.bookingLink(tx, addressee, may('leads.manage')),
      // A draft's link does not open for a client.
      proposalLink:
        proposal && proposal.status !== 'draft'
          ? `${this.config.publicUrl}/proposal/${proposal.token}`
          : null,
      fee: feeCents === undefined ? null : formatMoney(feeCents),
      ...(invoice && {
        invoiceNumber: invoiceNumberOf(invoice),
        invoiceTotal: formatMoneyExact(invoice.totalCents),
        invoiceBalance: formatMoneyExact(Math.max(invoice.balanceCents, 0)),
        invoiceLink: payUrlOf(this.config.publicUrl, invoice),
        invoiceDue: formatDate(invoice.dueAt, invoice.document.seller.timeZone),
      }),
      myFirstName: me?.firstName,
      myName: me && `${me.firstName} ${me.lastName}`,
      agencyName: tradingName,
      agencyPhone: phone,
    };
  }

  private async bookingLink(tx: EntityManager, addressee: Addressee, mayOpenLeads: boolean) {
    // The calls that can be booked are for employers.
    if (addressee.candidateId) return null;
    const form = mayOpenLeads ? await this.ownForm(tx, addressee) : undefined;
    return form
      ? this.links.urlOf(this.links.tokenFor(form.id))
      : `${this.config.publicUrl}/booking`;
  }

  /** A link books a call in its form's name, and a colleague at the address may have sent one too. */
  private async ownForm(tx: EntityManager, addressee: Addressee) {
    const { email, fullName, clientCompanyId: id } = addressee;
    const leadId =
      addressee.leadId ?? (id && (await tx.findOneBy(Client, { id }))?.convertedFromLeadId);
    if (!leadId || !email || !fullName) return undefined;
    const forms = await tx.find(Submission, {
      where: { leadId, answers: JsonContains({ email }) },
      order: { id: 'ASC' },
    });
    return forms.find((form) => isSameName(form.fullName, fullName));
  }
}
