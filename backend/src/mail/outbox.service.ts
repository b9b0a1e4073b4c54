import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { Clock } from '../common/clock.js';
import { Config } from '../common/config.js';
import { findRow } from '../common/editing.js';
import type { ListQuery } from '../common/list/list-query.js';
import { byChoice, byFlag, byInteger, type ListSpec } from '../common/list/list-spec.js';
import { findPage } from '../common/list/page.js';
import { MAIL_STATUSES, MailMessage, UNSENT } from './mail-message.entity.js';
import type { OutboxSummaryDto } from './outbox.dto.js';

export const NO_MAIL_SERVER = 'No mail server is set. Set SMTP_URL and restart Firstday first.';

export const ALREADY_SENT = 'This message has already gone.';

export const OUTBOX_LIST: ListSpec = {
  name: 'outbox',
  sort: ['recipient', 'subjectLine', 'status', 'sentAt'],
  filters: {
    status: byChoice('row.status', MAIL_STATUSES),
    isAlert: byFlag(`row.template = 'alert'`),
    leadId: byInteger('row.lead_id'),
    proposalId: byInteger('row.proposal_id'),
  },
  search: { text: ['row.recipient', 'row.subject_line'] },
};

/** What staff can see of the mail queue, and do about it. */
@Injectable()
export class OutboxService {
  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  list(query: ListQuery) {
    const columns = this.db.dataSource
      .getMetadata(MailMessage)
      .columns.map(({ propertyName }) => `row.${propertyName}`)
      .filter((column) => column !== 'row.html' && column !== 'row.text');
    return findPage(this.db.createQueryBuilder(MailMessage, 'row').select(columns), query);
  }

  get(id: number): Promise<MailMessage> {
    return findRow(this.db, MailMessage, id, 'message');
  }

  async summary(): Promise<OutboxSummaryDto> {
    const [counts] = await this.db.query<[Omit<OutboxSummaryDto, 'hasMailServer'>]>(
      `SELECT count(*) FILTER (WHERE status = 'held')::integer AS held,
              count(*) FILTER (WHERE status <> 'held' AND last_error IS NULL)::integer AS leaving,
              count(last_error) FILTER (WHERE status <> 'failed')::integer AS retrying,
              count(last_error)::integer AS troubled
       FROM mail_messages WHERE status <> 'sent'`,
    );
    return { hasMailServer: Boolean(this.config.smtp), ...counts };
  }

  async discard(id: number): Promise<{ id: number }> {
    await this.get(id);
    const { affected } = await this.db.delete(MailMessage, { id, status: In(UNSENT) });
    if (!affected) throw new ConflictException(ALREADY_SENT);
    return { id };
  }

  /** Releases a held message, or tries a waiting or refused one now. A sent one is left alone. */
  async retry(id: number): Promise<MailMessage> {
    await this.get(id);
    if (!this.config.smtp) throw new ConflictException(NO_MAIL_SERVER);
    await this.db.update(
      MailMessage,
      { id, status: In(UNSENT) },
      { status: 'queued', nextAttemptAt: this.clock.now() },
    );
    return this.get(id);
  }
}
