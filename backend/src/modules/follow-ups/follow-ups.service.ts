import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import { type Actor, type StaffActor, staffIdOf } from '../../core/access/actor.js';
import { assertCan } from '../../core/access/requires.js';
import { permissionOfSubject } from '../../core/access/subject-permissions.js';
import { EventBus } from '../../core/events/event-bus.js';
import { type LabelledSubject, type Subject, subjectColumns } from '../../core/records/subject.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Clock } from '../../platform/clock.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { wallTime } from '../../shared/wall-time.js';
import { FollowUpAlerts } from './follow-up-alerts.js';
import type { CreateFollowUpDto, FollowUpInput, UpdateFollowUpDto } from './follow-up.dto.js';
import { FollowUp, recordOf } from './follow-up.entity.js';
import { followUpsFor } from './follow-ups.list.js';
import { copyNextFollowUp } from './next-follow-up.js';
import { lockSubject } from './subjects.js';

export interface NewFollowUp {
  subject: LabelledSubject;
  description: string;
  dueAt: Date;
  ownerId: number | null;
}

@Injectable()
export class FollowUpsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly alerts: FollowUpAlerts,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  list(query: ListQuery, viewer: StaffActor) {
    return findPage(followUpsFor(this.db, viewer), query);
  }

  /** One on a record that the viewer may not open is not found. */
  async get(id: number, viewer: StaffActor, tx = this.db): Promise<FollowUp> {
    const followUp = await followUpsFor(tx, viewer).andWhere({ id }).getOne();
    if (!followUp) throw notFound('follow-up');
    return followUp;
  }

  create({ about, ...input }: CreateFollowUpDto, staff: StaffActor): Promise<FollowUp> {
    assertCan(staff, permissionOfSubject(about));
    return inTransaction(this.db, async (tx) => {
      const subject = await lockSubject(tx, about);
      await this.assertOwner(tx, subject, input.ownerId);
      return this.set(tx, subject, input, staff);
    });
  }

  /** For another module. It takes any owner: the alert for one who has left goes to everyone. */
  async add(
    tx: EntityManager,
    { subject, dueAt, ...input }: NewFollowUp,
    actor: Actor,
  ): Promise<FollowUp> {
    const { timeZone } = await this.settings.get('business', tx);
    const [dueOn = '', dueTime] = wallTime(dueAt, timeZone).split('T');
    return this.set(tx, await lockSubject(tx, subject), { ...input, dueOn, dueTime }, actor);
  }

  update(id: number, { updatedAt, ...input }: UpdateFollowUpDto, staff: StaffActor) {
    return inTransaction(this.db, async (tx) => {
      const { followUp, subject } = await this.lock(tx, id, staff);
      assertFresh(followUp, updatedAt);
      if (input.ownerId !== followUp.ownerId) await this.assertOwner(tx, subject, input.ownerId);
      await this.change(tx, subject, followUp, input, staff);
      return this.get(id, staff, tx);
    });
  }

  remove(id: number, staff: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const { followUp, subject } = await this.lock(tx, id, staff);
      await this.alerts.close(tx, followUp);
      await tx.delete(FollowUp, id);
      await this.events.publish(tx, {
        type: 'follow_up.deleted',
        subject,
        actor: staff,
        data: { followUp },
      });
      await copyNextFollowUp(tx, subject, this.clock.now());
      return { id };
    });
  }

  /** On a locked record. If the very same one is already open, that is returned. */
  async set(
    tx: EntityManager,
    subject: LabelledSubject,
    { description = null, dueOn, dueTime = null, ownerId = null }: FollowUpInput,
    actor: Actor,
  ): Promise<FollowUp> {
    const on = subjectColumns({ type: subject.type, id: subject.id });
    const same = await tx.findOneBy(FollowUp, {
      ...on,
      dueOn,
      description: description ?? IsNull(),
      dueTime: dueTime ?? IsNull(),
      ownerId: ownerId ?? IsNull(),
      doneAt: IsNull(),
    });
    if (same) return same;

    const now = this.clock.now();
    const values = { ...on, description, dueOn, dueTime, ownerId, ...stamps(now) };
    const { id } = await tx.save(tx.create(FollowUp, values));
    const followUp = await findRow(tx, FollowUp, id, 'follow-up');
    await this.events.publish(tx, { type: 'follow_up.set', subject, actor, data: { followUp } });
    await copyNextFollowUp(tx, subject, now);
    return followUp;
  }

  /** On a locked record. */
  async change(
    tx: EntityManager,
    subject: LabelledSubject,
    { id }: Pick<FollowUp, 'id'>,
    { isDone, ...input }: Omit<UpdateFollowUpDto, 'updatedAt'>,
    actor: Actor,
  ): Promise<void> {
    const now = this.clock.now();
    const followUp = await lockRow(tx, FollowUp, id, 'follow-up');
    const before = { ...followUp };
    const changes = changesTo(followUp, input);
    const isHandedOver = 'ownerId' in changes && changes.ownerId !== staffIdOf(actor);
    if ('dueOn' in changes || 'dueTime' in changes || isHandedOver) {
      await this.alerts.close(tx, followUp);
      Object.assign(changes, { isAlerted: false, alertId: null });
    }
    if (await saveChanges(tx, followUp, changes, now)) {
      const data = { followUp, before };
      await this.events.publish(tx, { type: 'follow_up.changed', subject, actor, data });
    }
    if (isDone !== undefined && isDone !== (followUp.doneAt !== null)) {
      await saveChanges(tx, followUp, { doneAt: isDone ? now : null }, now);
      if (isDone) await this.alerts.close(tx, followUp);
      const type = isDone ? 'follow_up.finished' : 'follow_up.reopened';
      await this.events.publish(tx, { type, subject, actor, data: { followUp } });
    }
    await copyNextFollowUp(tx, subject, now);
  }

  assertOwner(tx: EntityManager, subject: Subject, ownerId?: number | null, field = 'ownerId') {
    return this.staff.assertMayOpen(tx, field, ownerId, permissionOfSubject(subject));
  }

  /** Its record's lock covers it. A conversion may hand it to another record while that is awaited. */
  private async lock(
    tx: EntityManager,
    id: number,
    viewer: StaffActor,
  ): Promise<{ followUp: FollowUp; subject: LabelledSubject }> {
    const subject = await lockSubject(tx, recordOf(await this.get(id, viewer, tx)));
    const followUp = await this.get(id, viewer, tx);
    const on = recordOf(followUp);
    return on.type === subject.type && on.id === subject.id
      ? { followUp, subject }
      : this.lock(tx, id, viewer);
  }
}
