import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { AlertsService } from '../alerts/alerts.service.js';
import { sha256 } from '../common/hashing.js';
import { inTransaction } from '../database/transaction.js';
import { AdvertsService } from './adverts.service.js';
import { roleSubject } from './jobs.service.js';
import { reasonHeld } from './unnamed.js';

/** Tells staff of an advert that has left the site because a change to its client made it name them. */
@Injectable()
export class HeldAdvertsTask {
  constructor(
    private readonly db: EntityManager,
    private readonly adverts: AdvertsService,
    private readonly alerts: AlertsService,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  async run(): Promise<void> {
    for (const role of await this.adverts.listPublished()) {
      const reason = reasonHeld(role);
      if (!reason) continue;
      await inTransaction(this.db, (tx) =>
        this.alerts.raiseOnce(tx, `advert_held ${role.id} ${sha256(reason)}`, {
          alertType: 'advert_held',
          message: `The advert for ${role.title} is off the site, as it gives away its unnamed client`,
          about: roleSubject(role),
          owner: role.clientCompany.assignedTo,
        }),
      );
    }
  }
}
