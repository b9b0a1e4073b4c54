import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type StaffActor, SYSTEM } from '../../core/access/actor.js';
import { permissionOfSubject } from '../../core/access/subject-permissions.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { actorFor } from '../../core/staff/staff.entity.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { lockIds } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { DAY } from '../../shared/dates.js';
import { can } from '../../shared/permissions.js';
import { findAddressee } from '../addressees/addressee.js';
import { MessageSender } from '../conversations/writing/message-sender.js';
import { FollowUpsService } from '../follow-ups/follow-ups.service.js';
import { Lead } from '../leads/lead.entity.js';
import { PreferencesService } from '../leads/marketing/preferences.service.js';
import { TemplatesService } from '../templates/templates.service.js';
import { enrolledSubject, Enrolment, personOf } from './enrolment.entity.js';
import { withSequence } from './enrolments.list.js';
import { EnrolmentsService } from './enrolments.service.js';
import { Holds } from './holds.js';
import { barTo, findPerson, type Person, TABLES } from './standing.js';
import { dueAt, nextStepOf, readTimetable } from './timing.js';

export const DO_STEP = defineTask({
  name: 'sequence.step',
  label: 'Doing the steps of sequences',
  async describe(id, db) {
    const enrolment = await db.findOneBy(Enrolment, { id });
    return {
      text: 'Doing a step of a sequence',
      about: enrolment ? personOf(enrolment) : undefined,
    };
  },
});

/** Microsoft 365 lets a mailbox send 30 messages a minute, and staff need some of those. */
const EACH_MINUTE = { running: 20, held: 5 };

/** A step that is later than this would read as if from nowhere. */
const LAPSES_AFTER = 30 * DAY;

const LEAVING = ['held', 'queued', 'sending'];

/** Does each step that is due. A step, its mail and the move to the next step are one transaction. */
@Injectable()
export class StepsTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly enrolments: EnrolmentsService,
    private readonly followUps: FollowUpsService,
    private readonly holds: Holds,
    private readonly preferences: PreferencesService,
    private readonly sender: MessageSender,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
    private readonly tasks: TaskQueue,
    private readonly templates: TemplatesService,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    await this.enrolments.withdrawLeftovers();
    // Those that keep failing, or are held, must not crowd out the rest.
    const failing = (await this.taskStatus.failing(DO_STEP)).length;
    const due = (isHeld: boolean, limit: number) => `(
      SELECT row.id FROM enrolments row JOIN sequences sequence ON sequence.id = row.sequence_id
      WHERE row.next_step_at <= $1 AND sequence.is_active AND row.hold_reason IS ${isHeld ? 'NOT' : ''} NULL
      ORDER BY row.next_step_at, row.id LIMIT ${limit + failing})`;
    const rows = await this.db.query<{ id: number }[]>(
      `${due(false, EACH_MINUTE.running)} UNION ALL ${due(true, EACH_MINUTE.held)}`,
      [this.clock.now()],
    );
    await this.tasks.add(this.db, DO_STEP, rows);
  }

  @OnTask(DO_STEP)
  doStep({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const locked = await this.lock(tx, id);
      const now = this.clock.now();
      if (!locked?.enrolment.nextStepAt || locked.enrolment.nextStepAt > now) return;
      const { enrolment, person, token } = locked;
      if (!enrolment.sequence.isActive) return;

      const step = nextStepOf(enrolment);
      if (!step) return this.enrolments.end(tx, enrolment, 'finished', SYSTEM);
      const after = await readTimetable(this.settings, tx);
      const due = dueAt(step, enrolment, after);
      const hasLapsed = due < this.clock.in(-LAPSES_AFTER);
      const ending = (await barTo(tx, person, now)) ?? (hasLapsed && 'lapsed');
      if (ending) return this.enrolments.end(tx, enrolment, ending, SYSTEM);
      const nextStepAt = due > now ? due : after(now, 0);
      if (nextStepAt > now) {
        if (due > now) await this.enrolments.release(tx, enrolment);
        await tx.update(Enrolment, id, { nextStepAt });
        return;
      }

      const writer = await this.writerFor(tx, enrolment, person);
      const isDone = await (step.templateId
        ? this.send(tx, enrolment, step.templateId, writer, token)
        : this.addFollowUp(tx, enrolment, step.description ?? '', person, writer));
      if (!isDone) return;
      await this.enrolments.release(tx, enrolment);
      const progress = { doneStepIds: [...enrolment.doneStepIds, step.id], waitingSince: now };
      await tx.update(Enrolment, id, progress);
      const moved = await this.enrolments.get(id, tx);
      const next = nextStepOf(moved);
      if (next) await tx.update(Enrolment, id, { nextStepAt: dueAt(next, moved, after) });
      else await this.enrolments.end(tx, moved, 'finished', SYSTEM);
    });
  }

  /** Takes the locks of all that could stop it, in the order that those actions do, and then reads it. */
  private async lock(tx: EntityManager, id: number) {
    const seen = await tx.findOneBy(Enrolment, { id });
    if (!seen) return undefined;
    const who = personOf(seen);
    await lockIds(tx, TABLES[who.type], [who.id]);
    await lockIds(tx, 'sequences', [seen.sequenceId], 'KEY SHARE');
    // With none, they have just been deleted, or merged into a record that the next run will find.
    const person = await findPerson(tx, who);
    if (!person) return undefined;
    const preference = person.email ? await this.preferences.lockFor(tx, person.email) : undefined;
    person.unsubscribedAt = preference?.unsubscribedAt ?? null;
    await lockIds(tx, 'enrolments', [id]);
    const enrolment = await withSequence(tx).where({ id }).getOne();
    return enrolment ? { enrolment, person, token: preference?.token ?? '' } : undefined;
  }

  /** Whoever started it, or else whoever the lead is assigned to, while they can still open the record. */
  private async writerFor(tx: EntityManager, enrolment: Enrolment, person: Person) {
    for (const id of [enrolment.startedBy, person instanceof Lead ? person.assignedTo : null]) {
      const member = id === null ? null : await this.staff.findActive(id, tx);
      if (member && can(member.role, permissionOfSubject(personOf(enrolment))))
        return actorFor(member);
    }
    return null;
  }

  /** Returns false if it is held instead. */
  private async send(
    tx: EntityManager,
    enrolment: Enrolment,
    templateId: number,
    writer: StaffActor | null,
    token: string,
  ) {
    // Or they would all arrive together when the Outbox moves again.
    if (enrolment.mail && LEAVING.includes(enrolment.mail.status)) {
      await this.holds.forMail(tx, enrolment);
      return false;
    }
    const addressee = await findAddressee(tx, personOf(enrolment));
    const template = await this.templates.get(templateId, tx);
    const { subject, body, missing } = await this.templates.fill(tx, template, addressee, writer);
    if (missing.length > 0) {
      await this.holds.forValues(tx, enrolment, missing, writer?.id);
      return false;
    }
    const { id: messageId, mailId } = await this.sender.send(tx, {
      addressee,
      to: [String(addressee.email)],
      subject,
      html: body,
      writer,
      replyToId: enrolment.mail?.sentAt ? (enrolment.messageId ?? undefined) : undefined,
      marketing: {
        unsubscribeUrl: this.preferences.oneClickUrlOf(token),
        unsubscribePage: this.preferences.pageUrlOf(token),
      },
    });
    await tx.update(Enrolment, enrolment.id, { messageId, mailId });
    return true;
  }

  private async addFollowUp(
    tx: EntityManager,
    enrolment: Enrolment,
    description: string,
    person: Person,
    writer: StaffActor | null,
  ) {
    // With no owner it is for whoever the lead is assigned to.
    const isAssigned = person instanceof Lead && person.assignedTo !== null;
    const ownerId = isAssigned ? null : (writer?.id ?? null);
    const subject = enrolledSubject(enrolment);
    await this.followUps.add(
      tx,
      { subject, description, dueAt: this.clock.now(), ownerId },
      SYSTEM,
    );
    return true;
  }
}
