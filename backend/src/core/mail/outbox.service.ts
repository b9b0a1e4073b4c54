import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, In, IsNull, Not, Raw } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/http/errors.js';
import { eachIndexed } from '../../platform/listing/indexed-search.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import {
  atOrAfter,
  byChoice,
  byFlag,
  byInteger,
  type ListSpec,
} from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import type { StaffActor } from '../access/actor.js';
import { EventBus } from '../events/event-bus.js';
import { ifReader, mailOwnerIn } from '../staff/owners.js';
import { TaskQueue } from '../tasks/task-queue.js';
import { isInOutbox, MAIL_STATUSES } from './delivery.js';
import { LastChecks } from './last-checks.js';
import { ALERT_TEMPLATES, MailMessage, UNSENT, WRITTEN } from './mail-message.entity.js';
import { BOUNCED } from './mail-outcomes.js';
import { MailRoutes, type Routed } from './mail-routes.js';
import { SEND_MAIL, type Sendable, taskFor } from './mail-task.js';
import { isMailVisible, isVisibleAt } from './mail-visibility.js';
import type { OutboxSummaryDto, RetriedDto } from './outbox.dto.js';

export const NO_MAIL_SERVER =
  'No mail server is set. Set SMTP_URL and restart Firstday first, or connect a mailbox to send through.';

export const ALREADY_SENT = 'This message has already gone.';

const NO_BODY = 'This message’s text has been removed, so it cannot be sent again.';

export const OUTBOX_LIST: ListSpec = {
  name: 'outbox',
  sort: ['recipient', 'subjectLine', 'status', 'sentAt'],
  filters: {
    status: byChoice('row.status', MAIL_STATUSES),
    isAlert: byFlag(`row.template IN ('${ALERT_TEMPLATES.join("', '")}')`),
    isInConversation: byFlag(`row.template = '${WRITTEN}'`),
    createdSince: atOrAfter('row.created_at'),
    assignedTo: byInteger(ifReader(mailOwnerIn('row'), ({ level }) => isVisibleAt(level, 'row'))),
    leadId: byInteger('row.lead_id'),
    proposalId: byInteger('row.proposal_id'),
  },
  search: eachIndexed(['row.recipient', 'row.subject_line']),
};

/** The mail that a staff member may read, less what has been discarded or withdrawn. */
export const outboxFor = (db: EntityManager, viewer: StaffActor) =>
  db
    .createQueryBuilder(MailMessage, 'row')
    .where(isInOutbox('row'))
    .andWhere(isMailVisible('row', viewer));

/** What staff can see of the mail queue, and do about it. */
@Injectable()
export class OutboxService {
  constructor(
    private readonly db: EntityManager,
    private readonly checks: LastChecks,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly routes: MailRoutes,
    private readonly tasks: TaskQueue,
  ) {}

  list(query: ListQuery, viewer: StaffActor) {
    const columns = this.db.dataSource
      .getMetadata(MailMessage)
      .columns.map(({ propertyName }) => `row.${propertyName}`)
      .filter((column) => column !== 'row.html' && column !== 'row.text');
    return findPage(outboxFor(this.db, viewer).select(columns), query);
  }

  async get(id: number, viewer: StaffActor): Promise<MailMessage> {
    const message = await outboxFor(this.db, viewer).andWhere({ id }).getOne();
    if (!message) throw notFound('message');
    return message;
  }

  async summary(viewer: StaffActor): Promise<OutboxSummaryDto> {
    const [counts] = await this.db.query<[Omit<OutboxSummaryDto, 'hasMailServer'>]>(
      `SELECT count(*) FILTER (WHERE status = 'held')::integer AS held,
              count(*) FILTER (WHERE status <> 'held' AND last_error IS NULL)::integer AS leaving,
              count(last_error) FILTER (WHERE status <> 'failed')::integer AS retrying,
              count(last_error)::integer AS troubled,
              count(*) FILTER (WHERE fault = 'sender')::integer AS blocked
       FROM mail_messages mail WHERE status <> 'sent' AND ${isInOutbox('mail')}
        AND ${isMailVisible('mail', viewer)}`,
    );
    return { hasMailServer: (await this.routes.deliveryOf(this.db)) === 'queued', ...counts };
  }

  async discard(id: number, viewer: StaffActor): Promise<{ id: number }> {
    await this.get(id, viewer);
    await inTransaction(this.db, async (tx) => {
      const { affected } = await tx.update(
        MailMessage,
        { id, status: In(UNSENT) },
        { status: 'discarded', nextAttemptAt: null },
      );
      if (!affected) throw new ConflictException(ALREADY_SENT);
      await this.tasks.cancel(tx, SEND_MAIL, [id]);
      await this.events.publish(tx, {
        type: 'mail.discarded',
        actor: viewer,
        data: { mailId: id },
      });
    });
    return { id };
  }

  /** Releases a held message, or tries a waiting or refused one now. A sent one is left alone. */
  async retry(id: number, viewer: StaffActor): Promise<MailMessage> {
    const message = await this.get(id, viewer);
    // It can have bounced since.
    if (message.bodyRemovedAt && message.status !== 'sent') throw new ConflictException(NO_BODY);
    await this.assertHasRoute(message);
    const objection = UNSENT.includes(message.status) && (await this.checks.objectionTo(message));
    if (objection) throw new ConflictException(objection);
    await this.requeue({ id, status: In(UNSENT), bodyRemovedAt: IsNull() });
    return this.get(id, viewer);
  }

  /** Every message whose last attempt went wrong. Held and bounced ones are released only one by one. */
  async retryAll(viewer: StaffActor): Promise<RetriedDto> {
    await this.assertHasRoute({ template: WRITTEN, sentBy: viewer.id });
    const troubled = { status: In(['queued', 'failed']), lastError: Not(IsNull()) };
    const id = Raw(
      (column) => `${column} IN (SELECT id FROM mail_messages mail
      WHERE mail.status <> 'sent' AND mail.last_error NOT LIKE '${BOUNCED}%' AND ${isMailVisible('mail', viewer)})`,
    );
    return { retried: await this.requeue({ ...troubled, id }) };
  }

  /** For when a mailbox works again, so that mail does not sit out its wait. */
  async hurry(tx: EntityManager): Promise<void> {
    await this.requeue({ status: 'queued', lastError: Not(IsNull()) }, tx);
  }

  /** For when a mailbox stops being a way out. What has no other way is held. */
  async holdStranded(tx: EntityManager): Promise<void> {
    const waiting = await tx.find(MailMessage, {
      select: { id: true, template: true, sentBy: true },
      where: { status: 'queued' },
    });
    const ids = [];
    for (const message of waiting)
      if ((await this.routes.deliveryOf(tx, message)) === 'held') ids.push(message.id);
    const held = { status: 'held', nextAttemptAt: null, lastError: null, fault: null } as const;
    await tx.update(MailMessage, { id: In(ids), status: 'queued' }, held);
    await this.tasks.cancel(tx, SEND_MAIL, ids);
  }

  private async assertHasRoute(message: Routed) {
    if ((await this.routes.deliveryOf(this.db, message)) === 'held')
      throw new ConflictException(NO_MAIL_SERVER);
  }

  private requeue(which: FindOptionsWhere<MailMessage>, db = this.db) {
    return inTransaction(db, async (tx) => {
      const result = await tx
        .createQueryBuilder()
        .update(MailMessage)
        .set({
          status: 'queued',
          nextAttemptAt: this.clock.now(),
          // The sender's fault stays until the message goes, or each retry would raise another alert.
          fault: () => `nullif(fault, 'message')`,
        })
        .where(which)
        .returning('id, template, token_id AS "tokenId", next_attempt_at AS "nextAttemptAt"')
        .execute();
      const messages = result.raw as Sendable[];
      // In this order, so that a task which ends between the two is added again.
      await this.tasks.bringForward(
        tx,
        SEND_MAIL,
        messages.map(({ id }) => id),
      );
      await this.tasks.add(tx, SEND_MAIL, messages.map(taskFor));
      return messages.length;
    });
  }
}
