import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { effectsOfStatus } from './lead-rules.js';
import type { Lead, LeadStatus } from './lead.entity.js';

/** Every way of answering a lead comes through here, so that its alerts close with the clock. */
@Injectable()
export class ReplyClock {
  constructor(
    private readonly clock: Clock,
    private readonly alerts: AlertsService,
  ) {}

  /** Saves `changes` to a locked lead that staff have brought as far as `stage`. */
  async answer(tx: EntityManager, lead: Lead, stage: LeadStatus, changes: Partial<Lead> = {}) {
    const now = this.clock.now();
    await saveChanges(tx, lead, { ...changes, ...effectsOfStatus(lead, stage, now) }, now);
    await this.closeAlerts(tx, lead.id);
  }

  closeAlerts(tx: EntityManager, id: number): Promise<void> {
    return this.alerts.dismissAbout(tx, { type: 'lead', id }, ['new_lead', 'lead_unanswered']);
  }
}
