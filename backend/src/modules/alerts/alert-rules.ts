import { Injectable, type Provider } from '@nestjs/common';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import type { DomainEvent, EventRules } from '../../core/events/event.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import type { Alert, AlertType } from './alert.entity.js';
import { AlertsService, type NewAlert } from './alerts.service.js';

export type Closing =
  /** Closes the subject's open alerts of these types. */
  { closes: AlertType[] } | { closesWhere: FindOptionsWhere<Alert> };

type Outcome =
  /** Raises an alert about the event's subject. With `occasion`, only the first for that key is raised. */
  (NewAlert & { occasion?: string }) | Closing | undefined;

export interface AlertContext {
  tx: EntityManager;
  now: Date;
  timeZone: () => Promise<string>;
}

export type AlertRules = EventRules<AlertContext, Outcome | Outcome[]>;

/** Raises and closes alerts as events happen. */
@Injectable()
export class AlertRaiser {
  constructor(
    private readonly alerts: AlertsService,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  follow(rules: AlertRules): AlertRules {
    this.events.subscribeRules(
      rules,
      (tx) => ({
        tx,
        now: this.clock.now(),
        timeZone: async () => (await this.settings.get('business', tx)).timeZone,
      }),
      async (tx, event, outcomes) => {
        for (const outcome of [outcomes].flat()) await this.apply(tx, event, outcome);
      },
    );
    return rules;
  }

  private async apply(tx: EntityManager, { subject }: DomainEvent, outcome: Outcome) {
    if (!outcome) return;
    if ('closesWhere' in outcome) await this.alerts.dismiss(tx, outcome.closesWhere);
    else if ('closes' in outcome) {
      if (subject) await this.alerts.dismissAbout(tx, subject, outcome.closes);
    } else {
      const { occasion, ...alert } = { about: subject, ...outcome };
      await (occasion ? this.alerts.raiseOnce(tx, occasion, alert) : this.alerts.raise(tx, alert));
    }
  }
}

/** For the `providers` of a module that imports `AlertsModule`. */
export const provideAlerts = (rules: AlertRules): Provider => ({
  provide: Symbol('alerts'),
  inject: [AlertRaiser],
  useFactory: (raiser: AlertRaiser) => raiser.follow(rules),
});
