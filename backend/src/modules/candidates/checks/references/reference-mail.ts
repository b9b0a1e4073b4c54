import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../../../core/access/actor.js';
import { MailService } from '../../../../core/mail/mail.service.js';
import type { MailTemplate } from '../../../../core/mail/templates.js';
import { NAME_REFEREES, REFEREE_MAILS } from '../../../../core/mail/wording/reference-mails.js';
import { SettingsService } from '../../../../core/settings/settings.service.js';
import { Config } from '../../../../platform/config/config.js';
import { formatDateTime } from '../../../../shared/dates.js';
import { count, firstNameOf } from '../../../../shared/text.js';
import { type Candidate, candidateSubject } from '../../candidate.entity.js';
import { expiryOf, type LinkedRow } from './linked-row.js';
import type { Referee } from './referee.entity.js';
import type { ReferenceRequest } from './request.entity.js';

const TO_CANDIDATE: MailTemplate<typeof NAME_REFEREES.sample> = {
  name: NAME_REFEREES.template,
  wording: () => NAME_REFEREES,
};

const toReferee = (
  wording: typeof REFEREE_MAILS.request,
): MailTemplate<typeof REFEREE_MAILS.request.sample> => ({
  name: wording.template,
  wording: () => wording,
});

@Injectable()
export class ReferenceMail {
  constructor(
    private readonly config: Config,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
  ) {}

  async askCandidate(
    tx: EntityManager,
    request: ReferenceRequest,
    candidate: Candidate,
    by: Actor,
  ) {
    await this.mail.queue(
      tx,
      TO_CANDIDATE,
      { to: request.email, about: candidateSubject(candidate), by },
      {
        ...(await this.linkOf(tx, 'referees', request)),
        firstName: firstNameOf(candidate.fullName),
        referees: count(request.wanted, 'referee'),
      },
    );
  }

  async askReferee(
    tx: EntityManager,
    kind: keyof typeof REFEREE_MAILS,
    referee: Referee,
    candidate: Candidate,
    by: Actor,
  ): Promise<void> {
    if (!referee.email) return;
    await this.mail.queue(
      tx,
      toReferee(REFEREE_MAILS[kind]),
      { to: referee.email, about: candidateSubject(candidate), by },
      { ...(await this.linkOf(tx, 'reference', referee)), candidateName: candidate.fullName },
    );
  }

  /** Withdraws any mail with its link that has yet to leave. */
  async withdraw(tx: EntityManager, { candidateId, token }: LinkedRow): Promise<void> {
    const messages = await tx.query<{ id: number }[]>(
      'SELECT id FROM mail_messages WHERE candidate_id = $1 AND strpos(text, $2) > 0',
      [candidateId, token],
    );
    await this.mail.withdrawMessages(
      tx,
      messages.map(({ id }) => id),
    );
  }

  private async linkOf(tx: EntityManager, page: string, row: LinkedRow) {
    const { timeZone } = await this.settings.get('business', tx);
    return {
      url: `${this.config.publicUrl}/${page}/${row.token}`,
      until: formatDateTime(expiryOf(row), timeZone),
    };
  }
}
