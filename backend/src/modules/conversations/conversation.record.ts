import { In } from 'typeorm';
import { Attachment } from '../../core/mail/attachment.entity.js';
import { REFEREE_MAILS } from '../../core/mail/wording/reference-mails.js';
import * as column from '../../core/records/export-columns.js';
import { IS_ABOUT_PERSON, PART_OF_SUBJECT, partOf } from '../../core/records/personal-data.js';
import type { ExportedRecord, RecordDefinition } from '../../core/records/record-definition.js';
import { MESSAGE_SEARCH } from './conversations.list.js';
import { toMessageDto } from './message.dto.js';
import { Message } from './message.entity.js';

const firstLink = (message: string, name: string) =>
  `SELECT min(${name}) FROM message_links WHERE message_id = ${message}`;

const partOfMessage = (id: string) =>
  partOf({
    candidate: firstLink(id, 'candidate_id'),
    client: firstLink(id, 'client_company_id'),
    lead: firstLink(id, 'lead_id'),
    proposal: firstLink(id, 'proposal_id'),
  });

const hasAny = (addresses: string, parameter: string) =>
  `${addresses} && CAST(${parameter} AS text[])`;
const FROM_AND_TO = '(row.from_address || row.to_addresses)';

/** Mail with a candidate's referees is filed under the candidate, but may hold a confidence or a link. */
const WITH_THEIR_REFEREES = `
  SELECT row.id FROM messages row WHERE row.id = ANY($1) AND NOT ${hasAny(`(${FROM_AND_TO} || row.cc_addresses)`, '$3')}
    AND (${FROM_AND_TO} && ARRAY(SELECT email FROM referees WHERE candidate_id = ANY($2))
      OR row.conversation_id IN (
        SELECT reply.conversation_id FROM messages reply JOIN mail_messages mail ON mail.message_id = ANY(reply.thread_ids)
        WHERE reply.id = ANY($1) AND mail.candidate_id = ANY($2) AND mail.template = $4))`;

export const MESSAGE_RECORD: ExportedRecord = {
  table: 'messages',
  noun: 'email in a conversation',
  search: MESSAGE_SEARCH,
  export: {
    name: 'messages',
    columns: [
      column.ID,
      column.number('Conversation', 'row.conversation_id'),
      column.time('Sent', 'row.created_at'),
      column.words('Direction', 'row.direction'),
      column.text('From', 'row.from_address'),
      column.list('To', 'row.to_addresses'),
      column.list('Cc', 'row.cc_addresses'),
      column.text('Subject', 'row.subject'),
      // A spreadsheet's cell holds 32,767 characters.
      column.text('Text', 'left(row.text, 32000)'),
      column.list(
        'Attachments',
        'ARRAY(SELECT name FROM attachments WHERE message_id = row.id ORDER BY id)',
      ),
      column.text('Bounce', 'row.bounce'),
    ],
  },
  personalData: {
    columns: {
      from_address: 'address',
      reply_to: 'address',
      from_name: 'text',
      to_addresses: 'text',
      cc_addresses: 'text',
      subject: 'text',
      text: 'text',
      quoted_text: 'text',
      html: 'html',
      quoted_html: 'html',
      bounce: 'text',
      problem: 'generated',
      key: 'generated',
      message_id: 'generated',
      thread_ids: 'generated',
      direction: 'generated',
      kind: 'generated',
      search_text: 'derived',
    },
    staffColumns: ['from_address', 'from_name', 'to_addresses', 'cc_addresses'],
    partOf: partOfMessage('row.id'),
    own: {
      where: `row.id IN (SELECT message_id FROM message_links row WHERE ${IS_ABOUT_PERSON})
        OR ${hasAny(`(${FROM_AND_TO} || row.cc_addresses)`, ':ownEmails')}`,
      // Other people's mail that was only copied to them stays, without their address.
      staysWhere: `${hasAny('row.cc_addresses', ':emails')} AND NOT ${hasAny(FROM_AND_TO, ':emails')}`,
      summary: 'conversationMessages',
      async download({ tx, ids, person }) {
        const withheld = await tx.query<{ id: number }[]>(WITH_THEIR_REFEREES, [
          ids,
          person.candidateIds,
          person.emails,
          REFEREE_MAILS.request.template,
        ]);
        const messages = await tx.find(Message, {
          where: { id: In(ids) },
          order: { createdAt: 'ASC' },
        });
        const files = await tx.findBy(Attachment, { messageId: In(ids) });
        const conversations = messages.map((message) =>
          withheld.some(({ id }) => id === message.id)
            ? { id: message.id, createdAt: message.createdAt, withheld: 'An email with a referee.' }
            : {
                ...toMessageDto(message),
                attachments: files
                  .filter(({ messageId }) => messageId === message.id)
                  .map(({ name, mediaType, bytes }) => ({
                    name,
                    mediaType,
                    base64: bytes.toString('base64'),
                  })),
              },
        );
        return { conversations };
      },
    },
  },
};

export const CONVERSATION_RECORDS: RecordDefinition[] = [
  {
    table: 'conversations',
    noun: 'conversation',
    personalData: { columns: { topic: 'generated' } },
  },
  MESSAGE_RECORD,
  { table: 'message_links', noun: 'link to an email', personalData: { columns: {} } },
  {
    table: 'spent_message_keys',
    noun: 'key of an email',
    personalData: { columns: { key: 'generated' } },
  },
  {
    table: 'attachments',
    noun: 'attachment',
    personalData: {
      columns: { name: 'text', media_type: 'generated' },
      partOf: partOfMessage('row.message_id'),
    },
  },
  {
    table: 'drafts',
    noun: 'draft email',
    personalData: {
      columns: {
        to_addresses: 'text',
        cc_addresses: 'text',
        subject: 'text',
        html: 'html',
        problem: 'text',
      },
      partOf: PART_OF_SUBJECT,
      own: { where: `${IS_ABOUT_PERSON} OR ${hasAny('row.to_addresses', ':ownEmails')}` },
    },
  },
  {
    table: 'bounced_addresses',
    noun: 'bounced address',
    personalData: {
      columns: { address: 'address', reason: 'text' },
      own: { where: 'row.address = ANY(:emails)' },
    },
  },
];
