import { MailMessage } from './mail-message.entity.js';
import { In } from 'typeorm';
import * as column from '../records/export-columns.js';
import { IS_ABOUT_PERSON, PART_OF_SUBJECT } from '../records/personal-data.js';
import type { ExportedRecord } from '../records/record-definition.js';
import { REFEREE_MAILS } from './wording/reference-mails.js';

/** An alert's mail goes with the alert. */
export const IS_THEIR_ALERT = `${IS_ABOUT_PERSON} OR row.email = ANY(:ownEmails)`;

export const MAIL_RECORD: ExportedRecord = {
  table: 'mail_messages',
  noun: 'email',
  export: {
    name: 'outbox',
    columns: [
      column.ID,
      column.CREATED,
      column.text('To', 'row.recipient'),
      column.text('Subject', 'row.subject_line'),
      column.words('Status', 'row.status'),
      column.time('Sent', 'row.sent_at'),
      column.text('Error', 'row.last_error'),
    ],
  },
  personalData: {
    columns: {
      recipient: 'address',
      other_recipients: 'text',
      cc: 'text',
      parent_ids: 'generated',
      subject_line: 'text',
      text: 'text',
      last_error: 'text',
      html: 'html',
      invitation: 'calendar',
      message_id: 'generated',
      template: 'generated',
      unsubscribe_url: 'generated',
      token_placeholder: 'generated',
      status: 'generated',
      fault: 'generated',
      permissions: 'generated',
    },

    staffColumns: ['recipient', 'invitation'],
    partOf: PART_OF_SUBJECT,
    // A summary is no one person's. It is written again, without them, once they are erased.
    clear: [
      {
        where: `row.id = ANY(ARRAY(SELECT line.mail_id FROM gathered_alerts line
          JOIN alerts row ON row.id = line.alert_id WHERE ${IS_THEIR_ALERT}))`,
        set: { text: '', html: '' },
      },
    ],
    own: {
      where: `${IS_ABOUT_PERSON} OR row.recipient = ANY(:ownEmails)
        OR row.alert_id = ANY(ARRAY(SELECT id FROM alerts row WHERE ${IS_THEIR_ALERT}))`,
      summary: 'messages',
      async download({ tx, ids, person }) {
        const messages = await tx.find(MailMessage, {
          select: {
            id: true,
            createdAt: true,
            recipient: true,
            subjectLine: true,
            text: true,
            bodyRemovedAt: true,
            status: true,
            template: true,
          },
          where: { id: In(ids) },
          order: { id: 'ASC' },
        });
        return {
          messages: messages.map(({ template, bodyRemovedAt, ...message }) =>
            // With a referee's link, a candidate could write their own reference.
            template === REFEREE_MAILS.request.template &&
            !person.emails.includes(message.recipient)
              ? { ...message, text: null }
              : { ...message, ...(bodyRemovedAt && { textRemovedAt: bodyRemovedAt }) },
          ),
        };
      },
    },
  },
};
