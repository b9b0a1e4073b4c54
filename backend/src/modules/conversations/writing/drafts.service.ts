import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { detectMimeType } from 'nodemailer/lib/mime-funcs';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { subjectRules } from '../../../core/access/subject-permissions.js';
import { isVisibleSql, permissionSql } from '../../../core/access/visibility.js';
import { Attachment } from '../../../core/mail/attachment.entity.js';
import { subjectColumns } from '../../../core/records/subject.js';
import { Clock } from '../../../platform/clock.js';
import { assertFresh, changesTo, saveChanges, stamps } from '../../../platform/database/editing.js';
import { insertRow } from '../../../platform/database/prepared.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { sha256 } from '../../../platform/hashing.js';
import { cleanRichText } from '../../../platform/html/rich-text.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import type { SentFile } from '../../../platform/http/upload.js';
import type { ListQuery } from '../../../platform/listing/list-query.js';
import { byFlag, byInteger, type ListSpec } from '../../../platform/listing/list-spec.js';
import { findPage } from '../../../platform/listing/page.js';
import { LIMITS } from '../../../shared/limits.js';
import { isConversationVisible } from '../conversation-visibility.js';
import { MessagesService } from '../messages.service.js';
import type { CreateDraftDto, UpdateDraftDto } from './draft.dto.js';
import { Draft } from './draft.entity.js';

export const IS_SCHEDULED = 'This email is set to be sent. Cancel that to change it.';
export const GONE = 'This email has already been sent, or was discarded.';

export const DRAFT_LIST: ListSpec = {
  name: 'drafts',
  sort: ['updatedAt', 'sendAt'],
  filters: {
    writerId: byInteger('row.writer_id'),
    isScheduled: byFlag('row.send_at IS NOT NULL'),
    conversationId: byInteger('(SELECT conversation_id FROM messages WHERE id = row.reply_to_id)'),
    leadId: byInteger('row.lead_id'),
    clientCompanyId: byInteger('row.client_company_id'),
    candidateId: byInteger('row.candidate_id'),
    applicationId: byInteger('row.application_id'),
    proposalId: byInteger('row.proposal_id'),
    invoiceId: byInteger('row.invoice_id'),
  },
  search: { text: ['row.subject', `array_to_string(row.to_addresses, ', ')`] },
};

export const isDraftVisible = (viewer: Pick<StaffActor, 'level'>): string =>
  `CASE WHEN row.reply_to_id IS NULL THEN ${isVisibleSql(viewer, permissionSql(subjectRules('row')))}
   ELSE (SELECT ${isConversationVisible(viewer, 'thread')} FROM messages message
     JOIN conversations thread ON thread.id = message.conversation_id WHERE message.id = row.reply_to_id) END`;

/** A draft is its writer's alone until it is set to be sent. Then colleagues see it, and do not write twice. */
const draftsFor = (db: EntityManager, viewer: StaffActor) =>
  db
    .createQueryBuilder(Draft, 'row')
    .where(
      `(row.writer_id = ${viewer.id} OR row.send_at IS NOT NULL) AND ${isDraftVisible(viewer)}`,
    );

const contentOf = ({ to, cc, subject, html }: UpdateDraftDto): Partial<Draft> => ({
  toAddresses: to,
  ccAddresses: cc,
  subject,
  html: html && cleanRichText(html),
});

/** Keeps what staff have written but not yet sent. */
@Injectable()
export class DraftsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly messages: MessagesService,
  ) {}

  list(query: ListQuery, viewer: StaffActor) {
    return findPage(draftsFor(this.db, viewer), query);
  }

  async get(id: number, viewer: StaffActor, tx = this.db): Promise<Draft> {
    const draft = await draftsFor(tx, viewer).andWhere({ id }).getOne();
    if (!draft) throw new NotFoundException(GONE);
    return draft;
  }

  async lock(tx: EntityManager, id: number, viewer: StaffActor): Promise<Draft> {
    await tx.query('SELECT FROM drafts WHERE id = $1 FOR NO KEY UPDATE', [id]);
    return this.get(id, viewer, tx);
  }

  create(input: CreateDraftDto, writer: StaffActor, db = this.db): Promise<Draft> {
    return inTransaction(db, async (tx) => {
      const { addressee, parent } = await this.messages.targetOf(tx, input, writer);
      const { to = [], cc = [], subject = '', html = '' } = input;
      const id = await insertRow(tx, Draft, {
        ...contentOf({ to, cc, subject, html }),
        ...subjectColumns(addressee?.subject),
        applicationId: addressee?.about.type === 'application' ? addressee.about.id : null,
        replyToId: parent?.id ?? null,
        writerId: writer.id,
        ...stamps(this.clock.now()),
      });
      return this.get(id, writer, tx);
    });
  }

  update(id: number, input: UpdateDraftDto, writer: StaffActor): Promise<Draft> {
    return this.edit(id, writer, async (tx, draft) => {
      assertFresh(draft, input.updatedAt);
      const replyToId = await this.parentFor(tx, draft, input.replyToId, writer);
      const changes = changesTo(draft, { ...contentOf(input), replyToId });
      await saveChanges(tx, draft, changes, this.clock.now());
    });
  }

  remove(id: number, writer: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      if ((await this.lock(tx, id, writer)).writerId !== writer.id)
        throw new ConflictException(IS_SCHEDULED);
      await tx.delete(Draft, id);
      return { id };
    });
  }

  /** The same file again is attached once. */
  attach(id: number, { name, bytes }: SentFile, writer: StaffActor): Promise<Draft> {
    if (bytes.length === 0) throw new FieldErrors({ file: `${name || 'This file'} is empty` });
    return this.edit(id, writer, async (tx, { attachments }) => {
      const sql = `SELECT FROM attachments WHERE draft_id = $1 AND name = $2 AND encode(sha256(bytes), 'hex') = $3`;
      if ((await tx.query<unknown[]>(sql, [id, name, sha256(bytes)])).length > 0) return;
      if (attachments.length >= LIMITS.attachments)
        throw new FieldErrors({
          file: `An email can have at most ${LIMITS.attachments} attachments`,
        });
      const total = attachments.reduce((sum, { size }) => sum + size, bytes.length);
      if (total > LIMITS.attachmentMegabytes * 1_000_000)
        throw new FieldErrors({
          file: `Attachments can be at most ${LIMITS.attachmentMegabytes} MB together`,
        });
      await insertRow(tx, Attachment, {
        draftId: id,
        name: name || 'Attachment',
        mediaType: detectMimeType(name),
        size: bytes.length,
        bytes,
        createdAt: this.clock.now(),
      });
    });
  }

  detach(draftId: number, id: number, writer: StaffActor): Promise<Draft> {
    return this.edit(draftId, writer, async (tx) => {
      await tx.delete(Attachment, { id, draftId });
    });
  }

  async attachment(draftId: number, id: number, viewer: StaffActor): Promise<Attachment> {
    await this.get(draftId, viewer);
    const file = await this.db.findOneBy(Attachment, { id, draftId });
    if (!file) throw notFound('attachment');
    return file;
  }

  /** A reply that is taken up again may answer a message that has come since. */
  private async parentFor(
    tx: EntityManager,
    draft: Draft,
    id: number | null | undefined,
    writer: StaffActor,
  ) {
    if (!id || id === draft.replyToId) return undefined;
    if ((await this.messages.get(id, writer, tx)).conversationId === draft.conversationId)
      return id;
    throw new FieldErrors({ replyToId: 'That message is not in this draft’s conversation' });
  }

  private edit(
    id: number,
    writer: StaffActor,
    change: (tx: EntityManager, draft: Draft) => Promise<void>,
  ) {
    return inTransaction(this.db, async (tx) => {
      const draft = await this.lock(tx, id, writer);
      if (draft.sendAt) throw new ConflictException(IS_SCHEDULED);
      await change(tx, draft);
      return this.get(id, writer, tx);
    });
  }
}
