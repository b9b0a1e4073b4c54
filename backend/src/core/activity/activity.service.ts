import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, MoreThan } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { insertRow } from '../../platform/database/prepared.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { formatCalendarDate, MINUTE } from '../../shared/dates.js';
import { type Actor, staffIdOf } from '../access/actor.js';
import { type Subject, subjectColumns } from '../records/subject.js';
import { StaffService } from '../staff/staff.service.js';
import { Activity } from './activity.entity.js';
import { describeStatusChange, listFields } from './describe-changes.js';

export type LabelledSubject = Subject & { label: string };

type Entry = Pick<Activity, 'kind' | 'summary'> &
  Partial<Pick<Activity, 'body' | 'status' | 'facts' | 'mailId'>>;

/** The fields that get an entry of their own. Any others are named together in one. */
interface Changes {
  status?: string;
  assignedTo?: number | null;
  followUpOn?: string | null;
  followUpOwner?: number | null;
  notes?: string | null;
}

@Injectable()
export class ActivityService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly staff: StaffService,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(Activity, 'row'), query);
  }

  async record(
    tx: EntityManager,
    subject: (Subject & { label?: string }) | undefined,
    actor: Actor,
    entry: Entry,
  ): Promise<void> {
    await insertRow(tx, Activity, {
      ...entry,
      ...subjectColumns(subject),
      subjectLabel: subject?.label,
      actorType: actor.type,
      actorName: actor.name,
      actorId: staffIdOf(actor),
      createdAt: this.clock.now(),
    });
  }

  /** Whether this person made this very entry within the last minute. */
  isRepeat(tx: EntityManager, subject: Subject, actor: Actor, entry: Entry): Promise<boolean> {
    return tx.existsBy(Activity, {
      ...subjectColumns(subject),
      actorName: actor.name,
      summary: entry.summary,
      body: entry.body ?? IsNull(),
      createdAt: MoreThan(this.clock.in(-MINUTE)),
    });
  }

  async recordCreation(
    tx: EntityManager,
    subject: LabelledSubject,
    actor: Actor,
    summary: string,
    { status, notes, assignedTo, followUpOn, followUpOwner }: Changes,
  ): Promise<void> {
    await this.record(tx, subject, actor, { kind: 'created', summary, status });
    await this.recordChanges(
      tx,
      subject,
      actor,
      {},
      {
        notes,
        assignedTo: assignedTo ?? undefined,
        ...(followUpOn && { followUpOn, followUpOwner }),
      },
    );
  }

  async recordChanges(
    tx: EntityManager,
    subject: LabelledSubject,
    actor: Actor,
    before: Changes,
    { status, assignedTo, followUpOn, followUpOwner, notes, ...others }: Changes,
  ): Promise<void> {
    const add = (entry: Entry) => this.record(tx, subject, actor, entry);
    if (Object.keys(others).length > 0) {
      await add({ kind: 'edited', summary: `Changed ${listFields(Object.keys(others))}` });
    }
    if (status && before.status) {
      await add({ kind: 'status', status, summary: describeStatusChange(before.status, status) });
    }
    if (assignedTo !== undefined) {
      const name = assignedTo === null ? 'nobody' : (await this.staff.get(assignedTo, tx)).name;
      await add({ kind: 'assigned', summary: `Assigned to ${name}` });
    }
    if (followUpOn !== undefined || followUpOwner !== undefined) {
      const date = followUpOn === undefined ? before.followUpOn : followUpOn;
      const ownerId = followUpOwner === undefined ? before.followUpOwner : followUpOwner;
      const owner = ownerId ? ` for ${(await this.staff.get(ownerId, tx)).name}` : '';
      const summary = date
        ? `Set a follow-up${owner} on ${formatCalendarDate(date)}`
        : 'Finished the follow-up';
      if (date || before.followUpOn) await add({ kind: 'follow_up', summary });
    }
    if (notes) await add({ kind: 'note', summary: 'Added a note', body: notes });
  }

  /** A record's own entries go with it, so this one belongs to no subject. */
  recordDeletion(tx: EntityManager, subject: LabelledSubject, actor: Actor): Promise<void> {
    const summary = `Deleted the ${subject.type.replace('_', ' ')} ${subject.label}`;
    return this.record(tx, undefined, actor, { kind: 'deleted', summary });
  }
}
