/** Finds the stored message that another one follows. */
import { type EntityManager, In } from 'typeorm';
import { INTERNAL_TEMPLATES } from '../../core/mail/mail-visibility.js';
import {
  fullSubjectOf,
  type RowWithSubject,
  type SubjectType,
} from '../../core/records/subject.js';
import { snakeCase } from '../../platform/database/naming.js';
import { sha256 } from '../../platform/hashing.js';
import { DAY } from '../../shared/dates.js';
import { LINKED, type Link, linksIn, MessageLink } from './message-link.entity.js';
import { addressesOn, type Message, SpentMessageKey } from './message.entity.js';
import { untagged } from './receiving/heading.js';

export type Earlier = Pick<
  Message,
  | 'id'
  | 'conversationId'
  | 'messageId'
  | 'direction'
  | 'createdAt'
  | 'subject'
  | 'fromAddress'
  | 'toAddresses'
  | 'ccAddresses'
> & {
  topic: SubjectType | null;
  /** Otherwise it is only in the same thread: mail can be read out of order. */
  isParent: boolean;
};

const SUBJECT_MATCHES_WITHIN = 60 * DAY;
const REPLY_PREFIX = /^(\s*(re|aw|sv)(\[\d+\])?\s*:)+\s*/i;

const earlierWhere = (isParent: string, condition: string) => `
  SELECT message.id, conversation_id AS "conversationId", message.created_at AS "createdAt", subject, topic,
    message_id AS "messageId", direction,
    from_address AS "fromAddress", to_addresses AS "toAddresses", cc_addresses AS "ccAddresses",
    (${isParent}) IS TRUE AS "isParent"
  FROM messages message JOIN conversations thread ON thread.id = conversation_id WHERE ${condition}
  ORDER BY "isParent" DESC, message.created_at DESC`;

export const isReplySubject = (subject: string): boolean => REPLY_PREFIX.test(untagged(subject));

export const replySubjectOf = (subject: string): string =>
  `Re: ${untagged(subject).replace(REPLY_PREFIX, '')}`.trim();

/** `threadIds` are a message's References and its own id. */
export async function findInThread(
  tx: EntityManager,
  threadIds: string[],
): Promise<Earlier | undefined> {
  if (threadIds.length === 0) return undefined;
  const sql = `${earlierWhere('message_id = ANY($1)', 'thread_ids && $1')} LIMIT 1`;
  return (await tx.query<Earlier[]>(sql, [threadIds]))[0];
}

const forwardKey = (messageId: string) => sha256(`forwarded ${messageId}`);

/** Keeps a hash of the id of stored mail's forward, which is private, and so are its answers. */
export async function noteForward(tx: EntityManager, id: string, threadIds: string[]) {
  if (!(await findInThread(tx, threadIds)) && !(await findAutomatic(tx, threadIds))) return;
  const sql = 'INSERT INTO spent_message_keys VALUES ($1) ON CONFLICT DO NOTHING';
  await tx.query(sql, [forwardKey(id)]);
}

export const followsForward = (tx: EntityManager, threadIds: string[]): Promise<boolean> =>
  tx.existsBy(SpentMessageKey, { key: In(threadIds.map(forwardKey)) });

/** For a reply with no ids that are known: some services replace a Message-ID as they send. */
export async function findBySubject(
  tx: EntityManager,
  reply: { subject: string; createdAt: Date; addresses: string[] },
  links: Link[],
): Promise<Earlier | undefined> {
  if (!isReplySubject(reply.subject) || links.length === 0) return undefined;
  const isLinked = links
    .map(({ type, id }) => `${snakeCase(LINKED[type].field)} = ${id}`)
    .join(' OR ');
  const recent = await tx.query<Earlier[]>(
    `${earlierWhere(
      'message.created_at <= $2',
      `message.created_at > $1 AND message.id IN (SELECT message_id FROM message_links WHERE ${isLinked})`,
    )} LIMIT 50`,
    [
      new Date(reply.createdAt.getTime() - SUBJECT_MATCHES_WITHIN),
      new Date(reply.createdAt.getTime() + 1_000),
    ],
  );
  const wanted = replySubjectOf(reply.subject).toLowerCase();
  return recent.find(
    (one) =>
      replySubjectOf(one.subject).toLowerCase() === wanted &&
      addressesOn(one).some((address) => reply.addresses.includes(address)),
  );
}

export async function linksOfMessages(tx: EntityManager, ids: number[]): Promise<Link[]> {
  const rows = await tx.find(MessageLink, { where: { messageId: In(ids) }, order: { id: 'ASC' } });
  return rows.flatMap((row) => linksIn(row, row.isByAddress));
}

/** What the automatic mail with one of these ids was about, such as a proposal. */
export async function findAutomatic(tx: EntityManager, ids: string[]) {
  if (ids.length === 0) return undefined;
  const [mail] = await tx.query<(RowWithSubject & { writerId: number | null })[]>(
    `SELECT coalesce(mail.lead_id, proposal.lead_id) AS "leadId", mail.candidate_id AS "candidateId",
       coalesce(mail.client_company_id, proposal.client_company_id,
         CASE WHEN mail.candidate_id IS NULL THEN role.client_company_id END) AS "clientCompanyId",
       mail.job_role_id AS "jobRoleId", mail.proposal_id AS "proposalId", mail.invoice_id AS "invoiceId",
       mail.sent_by AS "writerId"
     FROM mail_messages mail LEFT JOIN proposals proposal ON proposal.id = mail.proposal_id
       LEFT JOIN job_roles role ON role.id = mail.job_role_id
     WHERE mail.message_id = ANY($1) AND (mail.template <> ALL($2) OR EXISTS (SELECT FROM activity WHERE mail_id = mail.id))
     ORDER BY mail.id DESC LIMIT 1`,
    [ids, INTERNAL_TEMPLATES],
  );
  const links = mail ? linksIn(mail) : [];
  if (!mail || links.length === 0) return undefined;
  const narrowest = (['invoice', 'proposal', 'candidate'] as const).find((topic) =>
    links.some(({ type }) => type === topic),
  );
  const topic = narrowest ?? (mail.jobRoleId ? 'job_role' : (fullSubjectOf(mail)?.type ?? null));
  return { links, topic, writerId: mail.writerId };
}
