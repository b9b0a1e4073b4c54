import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { sha256 } from '../../platform/hashing.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { DueWork } from '../alerts/due-work.js';
import { AdvertsService } from './adverts.service.js';
import { roleSubject } from './jobs.service.js';
import { reasonHeld } from './unnamed.js';

/** Tells staff of an advert that has left the site because a change to its client made it name them. */
@Injectable()
export class HeldAdvertsTask {
  constructor(
    private readonly adverts: AdvertsService,
    private readonly alerts: AlertsService,
    private readonly dueWork: DueWork,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  async run(): Promise<void> {
    const held = (await this.adverts.listPublished()).flatMap((role) => {
      const reason = reasonHeld(role);
      return reason ? [{ role, reason }] : [];
    });
    await this.dueWork.forEach(held, {
      describe: ({ role }) => `Reporting the held advert of role ${role.id}`,
      about: ({ role }) => roleSubject(role),
      act: (tx, { role, reason }) =>
        this.alerts.raiseOnce(tx, `advert_held ${role.id} ${sha256(reason)}`, {
          alertType: 'advert_held',
          message: `The advert for ${role.title} is off the site, as it gives away its unnamed client`,
          about: roleSubject(role),
          owner: role.clientCompany.assignedTo,
        }),
    });
  }
}
