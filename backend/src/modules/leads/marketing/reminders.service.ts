import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, JsonContains } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { MailService } from '../../../core/mail/mail.service.js';
import type { MailTemplate } from '../../../core/mail/templates.js';
import { LEAD_REMINDER } from '../../../core/mail/wording/enquiry-mails.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { findRow, lockRow, saveChanges } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { isSameName } from '../../../shared/names.js';
import { firstNameOf } from '../../../shared/text.js';
import { CallLinks } from '../call-links.js';
import { isReminded, Lead, leadSubject } from '../lead.entity.js';
import { Submission } from '../submission.entity.js';
import { hasLeadConsented } from './consent.js';
import { PreferencesService } from './preferences.service.js';

export const ALREADY_REMINDED = 'This lead has already had their reminder.';

const REMINDER: MailTemplate<{ firstName: string; url: string; unsubscribePage: string }> = {
  name: 'reminder',
  wording: () => LEAD_REMINDER,
};

@Injectable()
export class RemindersService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly links: CallLinks,
    private readonly mail: MailService,
    private readonly preferences: PreferencesService,
  ) {}

  remind(id: number, actor: Actor): Promise<{ success: boolean; message: string }> {
    return inTransaction(this.db, async (tx) => {
      await lockRow(tx, Lead, id, 'lead');
      // The statement that waited for the lock cannot see a reminder that was written meanwhile.
      const lead = await findRow(tx, Lead, id, 'lead');
      if (lead.status === 'client') {
        throw new ConflictException(`${lead.fullName} is already a client, so needs no reminder.`);
      }
      if (isReminded(lead)) throw new ConflictException(ALREADY_REMINDED);
      const { token, unsubscribedAt } = await this.preferences.lockFor(tx, lead.email);
      if (unsubscribedAt)
        throw new ConflictException(
          `${lead.fullName} has unsubscribed, so may not be sent a reminder.`,
        );
      if (!(await hasLeadConsented(tx, lead))) {
        throw new ConflictException(
          `${lead.fullName} has neither consented to marketing nor made an enquiry from this address, so may not be sent a reminder.`,
        );
      }

      const { publicUrl } = this.config;
      const submissions = await tx.find(Submission, {
        where: { leadId: id, answers: JsonContains({ email: lead.email }) },
        order: { id: 'ASC' },
      });
      // The link books a call in its form's name, and a colleague may have sent one too.
      const submission = submissions.find(({ fullName }) => isSameName(fullName, lead.fullName));
      await this.mail.withdrawFailed(tx, REMINDER, leadSubject(lead));
      await this.mail.queue(
        tx,
        REMINDER,
        {
          to: lead.email,
          about: leadSubject(lead),
          by: actor,
          unsubscribeUrl: this.preferences.oneClickUrlOf(token),
        },
        {
          firstName: firstNameOf(lead.fullName),
          url: submission
            ? this.links.urlOf(this.links.tokenFor(submission.id))
            : `${publicUrl}/booking`,
          unsubscribePage: this.preferences.pageUrlOf(token),
        },
      );
      const now = this.clock.now();
      await saveChanges(tx, lead, { reminderSent: true }, now);
      const isHeld = (await this.mail.delivery(tx)) === 'held';
      const message = isHeld
        ? 'No mail server is set, so the reminder is held in the Outbox.'
        : `Sending the reminder to ${lead.email}`;
      return { success: true, message };
    });
  }
}
