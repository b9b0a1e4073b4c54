import { ConflictException, HttpException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { type StaffActor, SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Attachment } from '../../../core/mail/attachment.entity.js';
import { fullSubjectOf } from '../../../core/records/subject.js';
import { actorFor, Staff } from '../../../core/staff/staff.entity.js';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Retry, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { cleanEmail, isEmailAddress } from '../../../platform/email-address.js';
import { textOf } from '../../../platform/html/rich-text.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { DAY, MINUTE } from '../../../shared/dates.js';
import { fieldsIn } from '../../../shared/template-fields.js';
import { MessagesService } from '../messages.service.js';
import { UNDO_SECONDS } from './draft.dto.js';
import { aboutOf, Draft } from './draft.entity.js';
import { DraftsService, IS_SCHEDULED } from './drafts.service.js';
import { MessageSender } from './message-sender.js';

const SEND_DRAFT = defineTask({
  name: 'draft.send',
  label: 'Sending email at its set time',
  describe: (id) => ({ text: `Sending draft ${id}` }),
});

const FURTHEST_AHEAD = 366 * DAY;

const taskFor = ({ id, sendAt }: Pick<Draft, 'id' | 'sendAt'>) =>
  ({ id, dueAt: sendAt, priority: 'high' }) as const;

const cleaned = (addresses: string[]) => [...new Set(addresses.map(cleanEmail))];

function unfilled(text: string) {
  const fields = fieldsIn(text).map((field) => `{{${field}}}`);
  return fields.length > 0 ? `Fill in or remove ${fields.join(' and ')}` : undefined;
}

function misspelt(addresses: string[]) {
  const wrong = addresses.find((one) => !isEmailAddress(one));
  return wrong && `“${wrong}” is not an email address`;
}

function assertComplete({ toAddresses, ccAddresses, subject, html, attachments }: Draft) {
  const isEmpty = textOf(html).trim() === '' && attachments.length === 0;
  const errors = Object.entries({
    to: toAddresses.length === 0 ? 'Say whom it is to' : misspelt(toAddresses),
    cc: misspelt(ccAddresses),
    subject: subject ? unfilled(subject) : 'Subject is required',
    html: isEmpty ? 'Write a message first' : unfilled(html),
  }).filter((error): error is [string, string] => Boolean(error[1]));
  if (errors.length > 0) throw new FieldErrors(Object.fromEntries(errors));
}

/** Sets the time at which a draft is sent, and sends it then. */
@Injectable()
export class DraftSendingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly drafts: DraftsService,
    private readonly events: EventBus,
    private readonly messages: MessagesService,
    private readonly sender: MessageSender,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  schedule(id: number, time: string | undefined, writer: StaffActor): Promise<Draft> {
    const soonest = this.clock.in(UNDO_SECONDS * 1_000);
    const wanted = time ? new Date(time) : soonest;
    if (wanted < this.clock.in(-MINUTE)) throw new FieldErrors({ sendAt: 'That time has passed' });
    if (wanted > this.clock.in(FURTHEST_AHEAD))
      throw new FieldErrors({ sendAt: 'Choose a time within a year' });
    return inTransaction(this.db, async (tx) => {
      const draft = await this.drafts.lock(tx, id, writer);
      if (draft.writerId !== writer.id) throw new ConflictException(IS_SCHEDULED);
      assertComplete(draft);
      const sendAt = wanted > soonest ? wanted : soonest;
      await tx.update(Draft, id, { sendAt, problem: null });
      await this.tasks.cancel(tx, SEND_DRAFT, [id]);
      await this.tasks.add(tx, SEND_DRAFT, [taskFor({ id, sendAt })]);
      return this.drafts.get(id, writer, tx);
    });
  }

  /** A colleague may stop it too, as its writer may be away. It is then the writer's draft again. */
  cancel(id: number, staff: StaffActor): Promise<Draft> {
    return inTransaction(this.db, async (tx) => {
      const draft = await this.drafts.lock(tx, id, staff);
      await this.tasks.cancel(tx, SEND_DRAFT, [id]);
      if (draft.writerId === staff.id) await tx.update(Draft, id, { sendAt: null });
      else await this.giveBack(tx, draft, `${staff.name} cancelled it`);
      return tx.findOneByOrFail(Draft, { id });
    });
  }

  /** Drafts that came with a restore have no task yet. */
  @Scheduled({ atStart: true })
  async queueDue(): Promise<void> {
    const where = { sendAt: Not(IsNull()) };
    const drafts = await this.db.find(Draft, { select: { id: true, sendAt: true }, where });
    await this.tasks.add(this.db, SEND_DRAFT, drafts.map(taskFor));
  }

  @OnTask(SEND_DRAFT)
  sendIfDue({ id }: Task): Promise<Retry | undefined> {
    return inTransaction(this.db, async (tx) => {
      await tx.query('SELECT FROM drafts WHERE id = $1 FOR UPDATE', [id]);
      const draft = await tx.findOneBy(Draft, { id });
      if (!draft?.sendAt) return undefined;
      if (draft.sendAt > this.clock.now()) return { retryAt: draft.sendAt };
      try {
        await inTransaction(tx, (inner) => this.send(inner, draft));
      } catch (error) {
        if (!(error instanceof HttpException)) throw error;
        await this.giveBack(tx, draft, error.message);
      }
      return undefined;
    });
  }

  /** Checked again, as the writer's access may have changed, or an erasure blanked an address. */
  private async send(tx: EntityManager, draft: Draft) {
    const member = await tx.findOneByOrFail(Staff, { id: draft.writerId });
    if (!member.isActive) throw new ConflictException(`${member.name}’s account is deactivated`);
    const writer = actorFor(member);
    const { replyToId, subject, html } = draft;
    const { addressee } = await this.messages.targetOf(
      tx,
      { about: aboutOf(draft), replyToId },
      writer,
    );
    assertComplete(draft);
    const [to, cc] = [cleaned(draft.toAddresses), cleaned(draft.ccAddresses)];
    const message = await this.sender.send(tx, {
      addressee,
      to,
      cc,
      subject,
      html,
      writer,
      replyToId,
    });
    await tx.update(Attachment, { draftId: draft.id }, { draftId: null, messageId: message.id });
    await tx.delete(Draft, draft.id);
  }

  private async giveBack(tx: EntityManager, draft: Draft, reason: string) {
    await tx.update(Draft, draft.id, { sendAt: null, problem: reason });
    await this.events.publish(tx, {
      type: 'draft.not_sent',
      subject: fullSubjectOf(draft) ?? (await this.messages.subjectOf(tx, draft.replyToId)),
      actor: SYSTEM,
      data: { subjectLine: draft.subject, writerId: draft.writerId, reason },
    });
  }
}
