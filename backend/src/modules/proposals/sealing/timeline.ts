import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MailService } from '../../../core/mail/mail.service.js';
import type { Moment } from '../document/certificate-page.js';
import { ProposalEvent } from '../entities/proposal-event.entity.js';
import { ProposalVersion } from '../entities/proposal-version.entity.js';
import { PROPOSAL_MAIL, REMINDER_MAIL } from '../proposal-mail.js';
import type { SignedProposal } from '../proposal-reader.js';
import { proposalSubject } from '../proposal-rules.js';

/** What led to a signature. The client reads it, so it has no drafts and no visitors' addresses. */
@Injectable()
export class Timeline {
  constructor(private readonly mail: MailService) {}

  async of(tx: EntityManager, proposal: SignedProposal): Promise<Moment[]> {
    const { id: proposalId, signature } = proposal;
    const versions = await tx.find(ProposalVersion, {
      select: { versionNumber: true, sentAt: true },
      where: { proposalId },
    });
    const mails = await this.mail.delivered(tx, proposalSubject(proposal), [
      PROPOSAL_MAIL,
      REMINDER_MAIL,
    ]);
    const firstView = (column: 'createdAt' | 'confirmedAt') =>
      tx.findOne(ProposalEvent, {
        where: { proposalId, eventType: 'view' },
        order: { [column]: 'ASC' },
      });

    const steps = [
      ...versions.map(({ sentAt, versionNumber }) => ({
        at: sentAt,
        what: `Version ${versionNumber} issued`,
      })),
      ...mails.map(({ sentAt, template, recipient }) => ({
        at: sentAt,
        what: `${template === REMINDER_MAIL.name ? 'Reminder' : 'Link'} emailed to ${recipient}`,
      })),
      { at: (await firstView('createdAt'))?.createdAt, what: 'Link first opened' },
      { at: (await firstView('confirmedAt'))?.confirmedAt, what: 'Page first scrolled or touched' },
    ];
    return [
      ...steps
        .flatMap(({ at, what }) => (at && at <= signature.signedAt ? [{ at, what }] : []))
        .sort((a, b) => a.at.getTime() - b.at.getTime()),
      {
        at: signature.signedAt,
        what: `Version ${signature.versionNumber} signed by ${signature.signerName}`,
      },
    ];
  }
}
