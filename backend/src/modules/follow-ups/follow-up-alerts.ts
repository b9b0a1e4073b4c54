import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { findRow } from '../../platform/database/editing.js';
import { labelled } from '../../shared/facts.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { Invoice, invoiceSubject } from '../invoices/invoice.entity.js';
import { dueWords } from './due-words.js';
import { FollowUp, recordOf } from './follow-up.entity.js';

/** Not alert rules, because a record can have several and each follow-up must know its own alert. */
@Injectable()
export class FollowUpAlerts {
  constructor(private readonly alerts: AlertsService) {}

  @OnEvent('follow_up.due')
  async raise(tx: EntityManager, { data: { followUp } }: DomainEvent<'follow_up.due'>) {
    const { label, description, email, phone, lastNote, responsibleId, invoiceId } = followUp;
    const about = recordOf(followUp);
    const isPerson = ['lead', 'client', 'candidate'].includes(about.type);
    const alertId = await this.alerts.raise(tx, {
      alertType: 'follow_up_due',
      // An invoice's alerts are filed under its client too.
      about: invoiceId ? invoiceSubject(await findRow(tx, Invoice, invoiceId, 'invoice')) : about,
      message: `Follow up ${isPerson ? 'with' : 'on'} ${label}${description ? `: ${description}` : ''}`,
      email,
      owner: responsibleId,
      facts: labelled({ Due: dueWords(followUp), Phone: phone, 'Latest note': lastNote }),
    });
    await tx.update(FollowUp, followUp.id, { isAlerted: true, alertId });
  }

  async close(tx: EntityManager, { alertId }: FollowUp): Promise<void> {
    if (alertId) await this.alerts.dismiss(tx, { id: alertId });
  }
}
