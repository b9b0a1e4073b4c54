import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull, Raw } from 'typeorm';
import { staffIdOf } from '../../core/access/actor.js';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { subjectColumns } from '../../core/records/subject.js';
import { labelled } from '../../shared/facts.js';
import { Alert } from './alert.entity.js';
import { AlertsService } from './alerts.service.js';

/** Not alert rules, because one note can raise several. */
@Injectable()
export class MentionAlerts {
  constructor(private readonly alerts: AlertsService) {}

  @OnEvent('note.written')
  async notify(tx: EntityManager, { subject, actor, data }: DomainEvent<'note.written'>) {
    if (!subject) return;
    const here = {
      // A role's own notes are apart from those on its applications.
      ...(subject.type === 'job_role' && { candidateId: IsNull() }),
      ...subjectColumns(subject),
      alertType: 'mention',
    } as const;
    const writerId = staffIdOf(actor);
    // A note of one's own answers whoever asked.
    if (writerId) await this.alerts.dismiss(tx, { ...here, ownerId: writerId });

    const facts = labelled({ Note: data.body });
    const isSame = Raw((column) => `${column} = :facts::jsonb`, { facts: JSON.stringify(facts) });
    for (const ownerId of data.mentionedIds) {
      if (await tx.existsBy(Alert, { ...here, ownerId, facts: isSame, isDismissed: false }))
        continue;
      await this.alerts.raise(tx, {
        alertType: 'mention',
        about: subject,
        owner: ownerId,
        message: `${actor.name} mentioned you in a note${subject.label ? ` on ${subject.label}` : ''}`,
        facts,
      });
    }
  }
}
