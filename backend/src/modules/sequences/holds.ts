import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull, Not } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { MINUTE } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { TEMPLATE_FIELDS, type TemplateField } from '../../shared/template-fields.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { enrolledSubject, Enrolment } from './enrolment.entity.js';
import { EnrolmentsService } from './enrolments.service.js';

const LOOK_AGAIN_AFTER = 15 * MINUTE;

/** For one sequence, so that a start in bulk does not send staff a hundred emails. */
const MOST_ALERTS = 5;

const STILL_IN_OUTBOX = 'The email before this one has not left the Outbox.';

const or = new Intl.ListFormat('en-AU', { type: 'disjunction' });

/** Keeps back a step that is due but cannot be done yet. */
@Injectable()
export class Holds {
  constructor(
    private readonly clock: Clock,
    private readonly alerts: AlertsService,
    private readonly enrolments: EnrolmentsService,
    private readonly events: EventBus,
  ) {}

  /** It raises no alert, as the Outbox has its own. */
  async forMail(tx: EntityManager, enrolment: Enrolment): Promise<void> {
    await this.hold(tx, enrolment, STILL_IN_OUTBOX);
  }

  async forValues(
    tx: EntityManager,
    enrolment: Enrolment,
    missing: TemplateField[],
    owner?: number,
  ): Promise<void> {
    const fields = or.format(missing.map((field) => `“${TEMPLATE_FIELDS[field]}”`));
    const reason = `The next email has no value for ${fields}.`;
    if (!(await this.hold(tx, enrolment, reason))) return;
    const { id, fullName, sequenceId, sequence } = enrolment;
    const about = enrolledSubject(enrolment);
    const data = { name: sequence.name, reason };
    await this.events.publish(tx, { type: 'sequence.held', subject: about, actor: SYSTEM, data });

    const told = await tx.countBy(Enrolment, {
      sequenceId,
      startedBy: enrolment.startedBy ?? IsNull(),
      alertId: Not(IsNull()),
    });
    const alert = {
      alertType: 'sequence_held',
      about,
      owner,
      facts: labelled({
        'What to do':
          'Add the value to their record or change the template, and the email goes by itself. Or stop the sequence for them.',
      }),
    } as const;
    if (told < MOST_ALERTS) {
      const message = `“${sequence.name}” is held for ${fullName}. ${reason}`;
      await tx.update(Enrolment, id, {
        alertId: await this.alerts.raise(tx, { ...alert, message }),
      });
      return;
    }
    const today = this.clock.now().toISOString().slice(0, 10);
    await this.alerts.raiseOnce(tx, `sequence ${sequenceId} held ${today} ${owner ?? 'all'}`, {
      ...alert,
      message: `“${sequence.name}” is held for ${fullName} and others. Its page, under Sequences, lists them.`,
    });
  }

  /** Returns whether the reason is new. */
  private async hold(tx: EntityManager, enrolment: Enrolment, holdReason: string) {
    const isNew = holdReason !== enrolment.holdReason;
    if (isNew) await this.enrolments.release(tx, enrolment);
    const nextStepAt = this.clock.in(LOOK_AGAIN_AFTER);
    await tx.update(Enrolment, enrolment.id, { holdReason, nextStepAt });
    return isNew;
  }
}
