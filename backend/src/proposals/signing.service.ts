import { createHash } from 'node:crypto';
import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { ClientsService } from '../clients/clients.service.js';
import type { Visit } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { Config } from '../common/config.js';
import { formatDateTime } from '../common/dates.js';
import { saveChanges } from '../common/editing.js';
import { MailService } from '../mail/mail.service.js';
import type { ProposalDocumentDto } from './document/proposal-document.js';
import { ProposalSignature } from './entities/proposal-signature.entity.js';
import type { Proposal } from './entities/proposal.entity.js';
import type { SignProposalDto } from './proposal-input.dto.js';
import type { ProposalKey } from './proposal-key.js';
import { mailValuesOf, PROPOSAL_MAIL, SIGNED_MAIL } from './proposal-mail.js';
import { ProposalReader } from './proposal-reader.js';
import { numberOf, proposalSubject } from './proposal-rules.js';
import type { PublicProposalDto } from './proposal.dto.js';

const REVISED = 'This proposal was updated after you opened it. Please read it again, then sign.';

@Injectable()
export class SigningService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly activity: ActivityService,
    private readonly alerts: AlertsService,
    private readonly clients: ClientsService,
    private readonly mail: MailService,
    private readonly reader: ProposalReader,
  ) {}

  /** The lock settles a race with another signature or an edit: the later one sees the earlier. */
  sign(
    key: ProposalKey,
    { signerName, version }: SignProposalDto,
    visit: Visit,
  ): Promise<PublicProposalDto> {
    return this.db.transaction(async (tx) => {
      const proposal = await this.reader.lock(tx, key, 'sign');
      if (version !== undefined && version !== proposal.version)
        throw new ConflictException(REVISED);

      const signedAt = this.clock.now();
      const about = proposalSubject(proposal);
      const { document } = await this.reader.currentVersion(tx, proposal);
      const frozenDocument = JSON.stringify(document);
      const signature = tx.create(ProposalSignature, {
        proposalId: proposal.id,
        versionNumber: proposal.version,
        signerName,
        signedAt,
        agreedTo: document.agreement,
        linkSentTo: await this.mail.whoWasSent(tx, about, `/proposal/${proposal.token}`),
        ...visit,
        frozenDocument,
        documentSha256: createHash('sha256').update(frozenDocument).digest('hex'),
      });
      await tx.insert(ProposalSignature, signature);
      await saveChanges(tx, proposal, { status: 'signed', signerName, signedAt }, signedAt);
      await this.activity.record(
        tx,
        about,
        { type: 'client', name: signerName },
        {
          kind: 'signed',
          status: 'signed',
          summary: `Signed version ${proposal.version} of the proposal`,
        },
      );
      await this.tellBothSides(tx, proposal, document, signature);
      return this.reader.forClient(key, tx);
    });
  }

  private async tellBothSides(
    tx: EntityManager,
    proposal: Proposal,
    document: ProposalDocumentDto,
    { signerName, signedAt }: ProposalSignature,
  ) {
    const about = proposalSubject(proposal);
    const values = mailValuesOf(document, signerName, this.reader.urlOf(proposal), {
      'Signed by': signerName,
      'Signed on': formatDateTime(signedAt, document.agency.timeZone),
    });
    const to = proposal.sentTo ?? proposal.contactEmail;
    await this.mail.withdrawUnsent(tx, PROPOSAL_MAIL, { about });
    if (to) {
      const pdfUrl = `${this.config.publicUrl}/api/proposals/${proposal.token}/pdf`;
      await this.mail.queue(tx, SIGNED_MAIL, { to, about }, { ...values, pdfUrl });
    }
    const { clientCompanyId } = proposal;
    await this.alerts.raise(tx, {
      alertType: 'proposal_signed',
      message: `${signerName} signed ${numberOf(proposal)} for ${proposal.clientName}`,
      email: to,
      about,
      owner: clientCompanyId ? (await this.clients.get(clientCompanyId, tx)).assignedTo : null,
      facts: values.facts,
    });
  }
}
