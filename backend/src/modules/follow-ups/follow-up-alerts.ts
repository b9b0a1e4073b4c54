import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { findRow } from '../../platform/database/editing.js';
import { labelled } from '../../shared/facts.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { dueWords } from './due-words.js';
import { FollowUp, recordOf } from './follow-up.entity.js';
import { SUBJECT_ENTITIES } from './subjects.js';

/** Not alert rules, because a record can have several and each follow-up must know its own alert. */
@Injectable()
export class FollowUpAlerts {
  constructor(private readonly alerts: AlertsService) {}

  @OnEvent('follow_up.due')
  async raise(tx: EntityManager, { data: { followUp } }: DomainEvent<'follow_up.due'>) {
    const { label, description, phone, responsibleId } = followUp;
    const about = recordOf(followUp);
    const { type, id } = about;
    const person =
      type === 'lead' || type === 'client' || type === 'candidate'
        ? await findRow<{
            id: number;
            createdAt: Date;
            email: string | null;
            notes: string | null;
          }>(tx, SUBJECT_ENTITIES[type], id, type)
        : undefined;
    // The API names an invoice's alert by its client.
    const invoice =
      type === 'invoice' ? await findRow(tx, SUBJECT_ENTITIES.invoice, id, type) : undefined;
    const alertId = await this.alerts.raise(tx, {
      alertType: 'follow_up_due',
      about: { ...about, and: invoice && { type: 'client', id: invoice.clientCompanyId } },
      message: `Follow up ${person ? 'with' : 'on'} ${label}${description ? `: ${description}` : ''}`,
      email: person?.email,
      owner: responsibleId,
      facts: labelled({ Due: dueWords(followUp), Phone: phone, 'Latest note': person?.notes }),
    });
    await tx.update(FollowUp, followUp.id, { isAlerted: true, alertId });
  }

  async close(tx: EntityManager, { alertId }: FollowUp): Promise<void> {
    if (alertId) await this.alerts.dismiss(tx, { id: alertId });
  }
}
