import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Actor, type StaffActor, staffIdOf, SYSTEM } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import type { Subject } from '../../core/records/subject.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { findRow } from '../../platform/database/editing.js';
import { lockIds } from '../../platform/database/locks.js';
import { insertRow } from '../../platform/database/prepared.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { DAY } from '../../shared/dates.js';
import { Submission } from '../leads/submission.entity.js';
import { asSentence, ENDINGS } from './endings.js';
import { columnsFor, Enrolment } from './enrolment.entity.js';
import type { StartedDto, StartSequenceDto } from './sequence.dto.js';
import { type Cause, Sequence } from './sequence.entity.js';
import { barTo, findPerson, type Person, TABLES } from './standing.js';
import { DO_STEP } from './steps.task.js';
import { readTimetable } from './timing.js';

export const IS_OFF = 'This sequence is off. Turn it on, then start it.';

const START_AFTER_GUIDE = defineTask({
  name: 'sequence.start_after_guide',
  label: 'Starting sequences after a guide request',
  describe: (id) => ({ text: `Starting sequences for lead ${id}`, about: { type: 'lead', id } }),
});

/** Puts people in sequences. The lock on the person decides a race. */
@Injectable()
export class StartingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {}

  byHand(id: number, { ids, again }: StartSequenceDto, staff: StaffActor): Promise<StartedDto> {
    return inTransaction(this.db, async (tx) => {
      const { audience: type } = await findRow(tx, Sequence, id, 'sequence');
      await lockIds(tx, TABLES[type], ids);
      await lockIds(tx, 'sequences', [id], 'KEY SHARE');
      const sequence = await findRow(tx, Sequence, id, 'sequence');
      if (!sequence.isActive) throw new ConflictException(IS_OFF);
      if (sequence.audience !== type) {
        throw new ConflictException(`This sequence is now for ${sequence.audience}s.`);
      }

      const outcome: StartedDto = { count: 0, leftOut: [] };
      for (const personId of new Set(ids)) {
        const person = await findPerson(tx, { type, id: personId });
        const refusal = person
          ? await this.refusalOf(tx, sequence, person, again)
          : `that ${type} has been removed`;
        if (refusal) {
          const fullName = person?.fullName ?? null;
          outcome.leftOut.push({ id: personId, fullName, reason: asSentence(refusal) });
        } else if (person) {
          const enrolment = await this.enrol(tx, sequence, person, 'by_hand', staff);
          // The schedule takes a crowd a few at a time.
          if (ids.length === 1 && enrolment.isDue) await this.tasks.add(tx, DO_STEP, [enrolment]);
          outcome.count++;
        }
      }
      return outcome;
    });
  }

  /** The visitor is waiting, so the checks are left to a task. */
  @OnEvent('lead.form_sent')
  async queueAfterGuide(tx: EntityManager, { subject, data }: DomainEvent<'lead.form_sent'>) {
    if (subject && data.kind === 'guide' && !data.isSetAside)
      await this.tasks.add(tx, START_AFTER_GUIDE, [subject]);
  }

  @OnEvent('lead.released')
  async queueAfterHeldGuide(tx: EntityManager, { data: { lead } }: DomainEvent<'lead.released'>) {
    if (await tx.existsBy(Submission, { leadId: lead.id, kind: 'guide' }))
      await this.tasks.add(tx, START_AFTER_GUIDE, [lead]);
  }

  @OnTask(START_AFTER_GUIDE)
  afterGuide({ id }: Task): Promise<void> {
    return inTransaction(this.db, (tx) => this.after(tx, 'guide_requested', { type: 'lead', id }));
  }

  @OnEvent('lead.reply_overdue')
  async afterSilence(tx: EntityManager, { subject }: DomainEvent<'lead.reply_overdue'>) {
    await this.after(tx, 'enquiry_unanswered', subject);
  }

  @OnEvent('call.logged')
  async afterCall(tx: EntityManager, { subject, actor, data }: DomainEvent<'call.logged'>) {
    if (data.outcome === 'no_answer' || data.outcome === 'voicemail')
      await this.after(tx, 'call_missed', subject, actor);
  }

  /** An event starts a sequence only for someone who has never been in it. */
  private async after(tx: EntityManager, startsOn: Cause, subject?: Subject, actor = SYSTEM) {
    if (subject?.type !== 'lead' && subject?.type !== 'candidate') return;
    const who = { type: subject.type, id: subject.id };
    const where = { audience: who.type, startsOn, isActive: true };
    if (!(await tx.existsBy(Sequence, where))) return;
    await lockIds(tx, TABLES[who.type], [who.id]);
    const person = await findPerson(tx, who);
    if (!person || (await barTo(tx, person, this.clock.now()))) return;
    const lock = { mode: 'for_key_share' } as const;
    for (const sequence of await tx.find(Sequence, { where, lock, order: { id: 'ASC' } })) {
      if (await tx.existsBy(Enrolment, { sequenceId: sequence.id, ...columnsFor(who) })) continue;
      await this.enrol(tx, sequence, person, startsOn, actor);
    }
  }

  private async refusalOf(tx: EntityManager, sequence: Sequence, person: Person, again = false) {
    const earlier = await tx.findBy(Enrolment, {
      sequenceId: sequence.id,
      ...columnsFor({ type: sequence.audience, id: person.id }),
    });
    if (earlier.some(({ endedAt }) => !endedAt)) return 'they are already in this sequence';
    const bar = await barTo(tx, person, this.clock.now());
    if (bar) return ENDINGS[bar];
    // An email that was withdrawn never reached them.
    const had = earlier.filter(
      ({ doneStepIds, mail }) => doneStepIds.length > (mail?.status === 'withdrawn' ? 1 : 0),
    );
    if (had.length > 0 && !again) return 'they have had this sequence before';
    const isFresh = had.some(({ waitingSince }) => waitingSince > this.clock.in(-DAY));
    return isFresh ? 'they had a step of this sequence less than a day ago' : undefined;
  }

  private async enrol(
    tx: EntityManager,
    { id: sequenceId, audience: type, name, steps }: Sequence,
    { id: personId, fullName }: Person,
    cause: Cause,
    actor: Actor,
  ) {
    const now = this.clock.now();
    const nextStepAt = (await readTimetable(this.settings, tx))(now, steps[0]?.waitDays ?? 0);
    const subject = { type, id: personId, label: fullName };
    const id = await insertRow(tx, Enrolment, {
      ...columnsFor(subject),
      sequenceId,
      cause,
      startedBy: staffIdOf(actor),
      waitingSince: now,
      nextStepAt,
      createdAt: now,
    });
    await this.events.publish(tx, {
      type: 'sequence.started',
      subject,
      actor: cause === 'by_hand' ? actor : SYSTEM,
      data: { name, cause },
    });
    return { id, isDue: nextStepAt <= now };
  }
}
