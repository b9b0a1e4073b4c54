import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { actorFor, type Staff } from '../../core/staff/staff.entity.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { formatDateTime } from '../../shared/dates.js';
import type { SignInChange } from './auth.events.js';

const HEADLINES: Record<SignInChange, string> = {
  passwordChanged: 'Your password was changed',
  passwordReset: 'Your password was reset',
  rescued: 'Your password was reset, and two-step sign-in is off',
  authenticatorOn: 'Two-step sign-in was turned on',
  authenticatorOff: 'Two-step sign-in was turned off',
  recoveryCodesMade: 'New recovery codes were made',
  recoveryCodeUsed: 'A recovery code was used',
};

const NOTICE_MAIL: MailTemplate<{ headline: string; time: string; url: string }> = {
  name: 'account-notice',
  subject: ({ headline }) => headline,
};

/** A change to how someone signs in is recorded and mailed to them, in case it was not theirs. */
@Injectable()
export class AccountNotices {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly outbox: MailService,
    private readonly settings: SettingsService,
  ) {}

  async tell(tx: EntityManager, staff: Staff, change: SignInChange): Promise<void> {
    await this.events.publish(tx, {
      type: 'staff.sign_in_changed',
      actor: actorFor(staff),
      data: { change },
    });
    await this.mail(tx, staff, HEADLINES[change]);
  }

  async mail(tx: EntityManager, staff: Staff, headline: string): Promise<void> {
    const time = formatDateTime(
      this.clock.now(),
      (await this.settings.get('business', tx)).timeZone,
    );
    const url = `${this.config.publicUrl}/admin/account`;
    await this.outbox.queue(tx, NOTICE_MAIL, { to: staff.email }, { headline, time, url });
  }
}
