import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { MailService } from '../../core/mail/mail.service.js';
import { consolePathOf } from '../../core/records/subject.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Config } from '../../platform/config/config.js';
import { formatDate, formatDateTime } from '../../shared/dates.js';
import type { Proposal } from './entities/proposal.entity.js';
import { ownerOf } from './owner.js';
import {
  greetingFor,
  mailValuesOf,
  PROPOSAL_MAIL,
  REMINDER_MAIL,
  SIGNED_MAIL,
  STAFF_COPY_MAIL,
} from './proposal-mail.js';
import { ProposalReader, type SignedProposal } from './proposal-reader.js';
import { isUnreachable, numberOf, proposalSubject } from './proposal-rules.js';
import { contactAddressOf, copyAddressesOf } from './recipients.js';

/** All that is mailed about a proposal, to its client and to staff. */
@Injectable()
export class ProposalNotices {
  constructor(
    private readonly config: Config,

    private readonly mail: MailService,
    private readonly reader: ProposalReader,
    private readonly staff: StaffService,
  ) {}

  delivery(tx: EntityManager) {
    return this.mail.delivery(tx);
  }

  async mailLink(tx: EntityManager, proposal: Proposal, to: string, by: Actor): Promise<void> {
    const envelope = { to, by, about: proposalSubject(proposal) };
    // Pressing Send twice, or again while the mail server is down, leaves one message.
    await this.withdrawLinks(tx, proposal, to);
    for (const template of [PROPOSAL_MAIL, REMINDER_MAIL]) {
      await this.mail.withdrawFailed(tx, template, envelope.about);
    }
    await this.mail.queue(tx, PROPOSAL_MAIL, envelope, await this.invitation(tx, proposal, to));
  }

  async mailReminder(tx: EntityManager, proposal: Proposal, to: string, isLast: boolean) {
    if (isUnreachable(proposal)) return;
    const envelope = { to, about: proposalSubject(proposal) };
    await this.mail.withdrawUnsent(tx, REMINDER_MAIL, envelope);
    const values = await this.invitation(tx, proposal, to);
    await this.mail.queue(tx, REMINDER_MAIL, envelope, { ...values, isLast });
  }

  /** Takes back invitations to sign that have yet to leave. */
  async withdrawLinks(tx: EntityManager, proposal: Proposal, to?: string): Promise<void> {
    for (const template of [PROPOSAL_MAIL, REMINDER_MAIL]) {
      await this.mail.withdrawUnsent(tx, template, { to, about: proposalSubject(proposal) });
    }
  }

  withdrawReminders(tx: EntityManager, proposal: Proposal): Promise<void> {
    return this.mail.withdrawUnsent(tx, REMINDER_MAIL, { about: proposalSubject(proposal) });
  }

  /** The addresses that the proposal's present link has really gone to. */
  whoHasLink(
    tx: EntityManager,
    proposal: Pick<Proposal, 'id' | 'clientName' | 'token'>,
  ): Promise<string[]> {
    return this.mail.whoWasSent(tx, proposalSubject(proposal), `/proposal/${proposal.token}`);
  }

  /** Sends the sealed PDF to both parties. */
  async mailAgreement(tx: EntityManager, proposal: SignedProposal, attachmentId: number) {
    const { document, signature, token } = proposal;
    const { publicUrl } = this.config;
    const about = proposalSubject(proposal);
    const values = mailValuesOf(document, signature.signerName, proposal.publicUrl, {
      'Signed by': signature.signerName,
      'Signed on': formatDateTime(signature.signedAt, document.agency.timeZone),
    });
    const links = {
      pdfUrl: `${publicUrl}/api/proposals/${token}/pdf`,
      briefUrl: `${publicUrl}/brief/${token}`,
      verifyUrl: `${publicUrl}/verify`,
    };
    const contact = await contactAddressOf(tx, proposal);
    const copies = await copyAddressesOf(
      tx,
      proposal,
      contact,
      await this.whoHasLink(tx, proposal),
    );
    for (const to of contact ? [contact, ...copies] : copies) {
      const isCopy = to !== contact;
      const greeting = greetingFor(
        isCopy ? null : (document.contactPerson ?? signature.signerName),
      );
      const own = { ...values, ...links, greeting, isCopy, signerName: signature.signerName };
      await this.mail.queue(tx, SIGNED_MAIL, { to, about, attachmentId }, own);
    }
    const copy = { ...values, number: numberOf(proposal), url: publicUrl + consolePathOf(about) };
    const owner = await ownerOf(tx, proposal);
    for (const { email } of await this.staff.ownerOrAll(tx, 'proposals.manage', owner)) {
      const envelope = { to: email, about, attachmentId, isInternal: true };
      await this.mail.queue(tx, STAFF_COPY_MAIL, envelope, copy);
    }
  }

  private async invitation(tx: EntityManager, proposal: Proposal, to: string) {
    const { document } = await this.reader.currentVersion(tx, proposal);
    const { expiresAt, token } = proposal;
    const validUntil = expiresAt ? formatDate(expiresAt, document.agency.timeZone) : '';
    const isContact = to === ((await contactAddressOf(tx, proposal)) ?? to);
    return {
      ...mailValuesOf(
        document,
        isContact ? document.contactPerson : null,
        this.reader.urlOf(proposal),
        {
          'Valid until': validUntil,
        },
      ),
      validUntil,
      pixelUrl: `${this.config.publicUrl}/api/proposals/${token}/track/open`,
    };
  }
}
