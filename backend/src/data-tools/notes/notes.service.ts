import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { Activity } from '../../core/activity/activity.entity.js';
import { EventBus } from '../../core/events/event-bus.js';
import type { RecordKind } from '../../core/records/record-definition.js';
import { type LabelledSubject, subjectColumns } from '../../core/records/subject.js';
import { Application } from '../../modules/applications/application.entity.js';
import { ApplicationsService } from '../../modules/applications/applications.service.js';
import { roleSubject } from '../../modules/jobs/jobs.service.js';
import { pairSubject } from '../../modules/jobs/pairing.js';
import { lockRole } from '../../modules/jobs/role-locks.js';
import type { ProposalKey } from '../../modules/proposals/proposal-key.js';
import { ProposalReader } from '../../modules/proposals/proposal-reader.js';
import { proposalSubject } from '../../modules/proposals/proposal-rules.js';
import { Clock } from '../../platform/clock.js';
import type { EditableRow } from '../../platform/database/columns.js';
import { findRow, lockRow, saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';

export type Target =
  | { type: 'record'; kind: RecordKind; id: number }
  | { type: 'role'; id: number }
  | { type: 'application'; id: number }
  | { type: 'proposal'; key: ProposalKey };

interface Locked {
  row: EditableRow & { notes: string | null };
  subject: LabelledSubject;
  /** Whose application it is. */
  fullName?: string;
}

@Injectable()
export class NotesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly applications: ApplicationsService,
    private readonly proposals: ProposalReader,
  ) {}

  get(id: number): Promise<Activity> {
    return findRow(this.db, Activity, id, 'note');
  }

  /** A note overwrites nothing, so it is never stale. The record keeps a copy of its latest. */
  add(target: Target, body: string, actor: Actor, db = this.db): Promise<Activity> {
    return inTransaction(db, async (tx) => {
      const { row, subject, fullName = '' } = await this.lock(tx, target);
      await saveChanges(tx, row, { notes: body }, this.clock.now());
      await this.events.publish(
        tx,
        target.type === 'application'
          ? { type: 'application.noted', subject, actor, data: { fullName, body } }
          : {
              type: `${target.type === 'record' ? target.kind.noun : target.type}.noted`,
              subject,
              actor,
              data: { body },
            },
      );
      return tx.findOneOrFail(Activity, {
        where: { ...subjectColumns(subject), kind: 'note', body },
        order: { id: 'DESC' },
      });
    });
  }

  private async lock(tx: EntityManager, target: Target): Promise<Locked> {
    switch (target.type) {
      case 'record': {
        const { entity, noun, nameField } = target.kind;
        const row = await lockRow(tx, entity, target.id, noun);
        return {
          row,
          subject: { type: noun, id: row.id, label: Reflect.get(row, nameField) as string },
        };
      }
      case 'role': {
        const row = await lockRole(tx, target.id);
        return { row, subject: roleSubject(row) };
      }
      case 'proposal': {
        const row = await this.proposals.lock(tx, target.key, 'edit');
        return { row, subject: proposalSubject(row) };
      }
      case 'application': {
        await lockRow(tx, Application, target.id, 'application');
        const row = await this.applications.get(target.id, tx);
        return { row, subject: pairSubject(row), fullName: row.candidate.fullName };
      }
    }
  }
}
