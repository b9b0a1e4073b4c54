import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { ActivityService } from '../../core/activity/activity.service.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { actorFor, type Staff } from '../../core/staff/staff.entity.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { formatDateTime } from '../../shared/dates.js';

/** As the history says each, and as its holder is told. */
const CHANGES = {
  passwordChanged: ['Changed their password', 'Your password was changed'],
  passwordReset: ['Reset their password', 'Your password was reset'],
  rescued: [
    'Reset their password with a link from the command line',
    'Your password was reset, and two-step sign-in is off',
  ],
  authenticatorOn: ['Turned on two-step sign-in', 'Two-step sign-in was turned on'],
  authenticatorOff: ['Turned off two-step sign-in', 'Two-step sign-in was turned off'],
  recoveryCodesMade: ['Made new recovery codes', 'New recovery codes were made'],
  recoveryCodeUsed: ['Used a recovery code', 'A recovery code was used'],
} as const;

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
    private readonly activity: ActivityService,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
  ) {}

  async tell(tx: EntityManager, staff: Staff, change: keyof typeof CHANGES): Promise<void> {
    const [summary, headline] = CHANGES[change];
    await this.activity.record(tx, undefined, actorFor(staff), { kind: 'edited', summary });
    const time = formatDateTime(
      this.clock.now(),
      (await this.settings.get('business', tx)).timeZone,
    );
    const url = `${this.config.publicUrl}/admin/account`;
    await this.mail.queue(tx, NOTICE_MAIL, { to: staff.email }, { headline, time, url });
  }
}
