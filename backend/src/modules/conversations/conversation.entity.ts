import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import type { SubjectType } from '../../core/records/subject.js';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import {
  InstantColumn,
  OptionalInteger,
  OptionalText,
  Row,
} from '../../platform/database/columns.js';
import { snakeCase } from '../../platform/database/naming.js';
import type { NamedAboutDto } from '../addressees/about.dto.js';
import { INVOICE_NUMBER } from '../invoices/invoices.list.js';
import type { Direction } from './message.entity.js';
import { LINKED } from './message-link.entity.js';

const LABELS = {
  lead: 'SELECT full_name FROM leads',
  client: 'SELECT company_name FROM client_companies',
  candidate: 'SELECT full_name FROM candidates',
  proposal: `SELECT 'Proposal for ' || client_name FROM proposals`,
  invoice: `SELECT ${INVOICE_NUMBER} FROM invoices row`,
};

const byLink = (value: (type: keyof typeof LABELS, column: string) => string) =>
  `CASE ${(Object.keys(LINKED) as (keyof typeof LABELS)[])
    .map((type) => {
      const column = `link.${snakeCase(LINKED[type].field)}`;
      return `WHEN ${column} IS NOT NULL THEN ${value(type, column)}`;
    })
    .join(' ')} END`;

/** The first record of its topic, or of any kind if that one has been deleted. */
const aboutOf = (row: string) => `
  SELECT ${byLink(
    (type, id) =>
      `json_build_object('type', '${type}', 'id', ${id}, 'label', (${LABELS[type]} WHERE id = ${id}))`,
  )}
  FROM messages message JOIN message_links link ON link.message_id = message.id
  WHERE message.conversation_id = ${row}.id
  ORDER BY ${byLink((type) => `'${type}'`)} = ${row}.topic DESC, link.id LIMIT 1`;

const inConversation = (row: string) =>
  `FROM messages message WHERE message.conversation_id = ${row}.id`;

/** Whoever last wrote in, or else whoever was written to. */
const correspondentOf = (row: string) => `
  SELECT CASE message.direction
    WHEN 'in' THEN json_build_object('name', message.from_name, 'address', message.from_address)
    ELSE json_build_object('name', NULL, 'address', coalesce((message.to_addresses || message.cc_addresses)[1], '')) END
  ${inConversation(row)} ORDER BY message.direction, message.created_at DESC LIMIT 1`;

const latestOf = (row: string) => `
  SELECT json_build_object(
    'direction', message.direction, 'kind', message.kind, 
    'hasFailed', message.bounce IS NOT NULL OR EXISTS (SELECT FROM mail_messages
      WHERE id = message.mail_id AND status = 'failed'),
    'isWithdrawn', EXISTS (SELECT FROM mail_messages
      WHERE id = message.mail_id AND status IN ('discarded', 'withdrawn')),
    'excerpt', coalesce(message.problem, regexp_replace(left(message.text, 200), '\\s+', ' ', 'g')))
  ${inConversation(row)} ORDER BY message.created_at DESC, message.id DESC LIMIT 1`;

/** A thread of messages. It holds no text of its own, and a trigger deletes it with its last message. */
@Entity('conversations')
@Index(['lastMessageAt', 'id'])
@Index(['awaitingSince'], { where: 'awaiting_since IS NOT NULL' })
export class Conversation extends Row {
  /** The kind of record that it began with, which decides who may read it. Null for a stranger's. */
  @OptionalText() topic: SubjectType | null;
  @OptionalInteger() @ForeignKey('staff') assignedTo: number | null;
  @InstantColumn() lastMessageAt: Date;
  @InstantColumn({ nullable: true }) awaitingSince: Date | null;
  /** Staff have said that messages up to this one need no answer. */
  @Column('integer', { default: 0 }) doneThroughId: number;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.assigned_to`) })
  assignedToName: string | null;

  @VirtualColumn('text', {
    query: (row) =>
      `SELECT message.subject ${inConversation(row)} ORDER BY message.created_at, message.id LIMIT 1`,
  })
  subject: string;

  @VirtualColumn('json', { query: aboutOf }) about: NamedAboutDto | null;

  @VirtualColumn('json', { query: correspondentOf })
  correspondent: { name: string | null; address: string };

  @VirtualColumn('json', { query: latestOf })
  latest: {
    direction: Direction;
    kind: string;
    hasFailed: boolean;
    isWithdrawn: boolean;
    excerpt: string;
  };

  @VirtualColumn('integer', { query: (row) => `SELECT count(*)::integer ${inConversation(row)}` })
  messageCount: number;

  @VirtualColumn('integer', { query: (row) => `SELECT max(message.id) ${inConversation(row)}` })
  lastMessageId: number;
}
