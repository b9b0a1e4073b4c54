import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { DueWork } from '../alerts/due-work.js';
import { AdvertsService } from './adverts.service.js';
import { roleSubject } from './jobs.service.js';
import { reasonHeld } from './unnamed.js';

/** Tells staff of an advert that has left the site because a change to its client made it name them. */
@Injectable()
export class HeldAdvertsTask {
  constructor(
    private readonly adverts: AdvertsService,
    private readonly events: EventBus,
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
        this.events.publish(tx, {
          type: 'advert.held',
          subject: roleSubject(role),
          actor: SYSTEM,
          data: { role, reason },
        }),
    });
  }
}
