import { ConflictException, HttpException, Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { type Actor, type StaffActor, SYSTEM } from '../../core/access/actor.js';
import { assertCan } from '../../core/access/requires.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Attachment } from '../../core/mail/attachment.entity.js';
import { MailMessage } from '../../core/mail/mail-message.entity.js';
import { subjectColumns } from '../../core/records/subject.js';
import { Lull } from '../../core/tasks/lull.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { stamps } from '../../platform/database/editing.js';
import { takeLock } from '../../platform/database/locks.js';
import { insertRow } from '../../platform/database/prepared.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { isEmailAddress } from '../../platform/email-address.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { About } from '../../shared/about.js';
import { LIMITS } from '../../shared/limits.js';
import { upperFirst } from '../../shared/text.js';
import { findAddressee } from '../addressees/addressee.js';
import { Candidate } from '../candidates/candidate.entity.js';
import { CandidatesService } from '../candidates/candidates.service.js';
import { asResume, isCalledResume } from '../candidates/resumes/resume-kind.js';
import { ResumesService } from '../candidates/resumes/resumes.service.js';
import { Lead, leadSubject } from '../leads/lead.entity.js';
import type { FileConversationDto } from './conversation.dto.js';
import { Conversation } from './conversation.entity.js';
import { ConversationsService } from './conversations.service.js';
import { holdersOf, topicOf } from './known-addresses.js';
import { type Filing, lockRecords, MessageStore, subjectFor } from './message-store.js';
import { Message } from './message.entity.js';
import { withoutRelay } from './receiving/relayed.js';
import { filingFor } from './writing/message-sender.js';

export const ALREADY_FILED = 'This conversation is already on another record.';

const FILE_CONVERSATION = defineTask({
  name: 'conversation.file',
  label: 'Filing email under new records',
});

/** Only those that wait are looked at, as a shared mailbox gathers strangers without end. */
const NOW_KNOWN = `
  SELECT DISTINCT thread.id FROM conversations thread JOIN messages ON conversation_id = thread.id
  WHERE topic IS NULL AND awaiting_since IS NOT NULL AND direction = 'in' AND (
    EXISTS (SELECT FROM leads WHERE email = from_address) OR EXISTS (SELECT FROM candidates WHERE email = from_address)
    OR EXISTS (SELECT FROM client_companies WHERE email = from_address))`;

/** `Citizen, Jo` as Jo Citizen. With no name, `jo.citizen@…` gives one. */
function nameOf({ name: shown, address }: Conversation['correspondent']) {
  const name = withoutRelay(shown ?? '');
  if (name && !name.includes('@')) return name.replace(/^([\p{L}'’-]+), ([\p{L}'’-]+)$/u, '$2 $1');
  const words = address.replace(/@.*/, '').match(/\p{L}+/gu) ?? [address];
  return words.map(upperFirst).join(' ').slice(0, LIMITS.shortText);
}

/** Puts mail from someone who had no record on one. */
@Injectable()
export class StrangersService extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly candidates: CandidatesService,
    private readonly conversations: ConversationsService,
    private readonly events: EventBus,
    private readonly lull: Lull,
    private readonly resumes: ResumesService,
    private readonly store: MessageStore,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  file(
    id: number,
    { create, about }: FileConversationDto,
    staff: StaffActor,
  ): Promise<Conversation> {
    if (Boolean(create) === Boolean(about))
      throw new FieldErrors({
        create: 'Give either a kind of record to create, or one to file it under',
      });
    assertCan(staff, create === 'candidate' ? 'hiring.manage' : 'leads.manage');
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'messages');
      const conversation = await this.conversations.get(id, staff, tx);
      const held = conversation.about;
      if (held) {
        const isRepeat = create
          ? held.type === create
          : held.type === about?.type && held.id === about.id;
        if (isRepeat) return conversation;
        throw new ConflictException(ALREADY_FILED);
      }
      const target = about ?? (await this.create(tx, conversation, create === 'lead', staff));
      await this.fileAll(
        tx,
        conversation,
        filingFor(await findAddressee(tx, target, staff)),
        staff,
      );
      return this.conversations.get(id, staff, tx);
    });
  }

  /** Someone may write first, and fill in a form or be imported afterwards. */
  @Scheduled()
  queueDue(): Promise<void> {
    return this.lull.orSearch(async (now) => {
      const known = await this.db.query<{ id: number }[]>(NOW_KNOWN);
      await this.tasks.add(this.db, FILE_CONVERSATION, known);
      return known.length > 0 ? now : null;
    });
  }

  @OnTask(FILE_CONVERSATION)
  fileIfKnown({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'messages');
      const conversation = await tx.findOneBy(Conversation, { id });
      if (!conversation || conversation.topic) return;
      const messages = await tx.find(Message, {
        select: { fromAddress: true },
        where: { conversationId: id, direction: 'in' },
      });
      const links = await holdersOf(
        tx,
        messages.map(({ fromAddress }) => fromAddress),
      );
      if (links.length > 0)
        await this.fileAll(tx, conversation, { topic: topicOf(links), links }, SYSTEM);
    });
  }

  /** Their other conversations that are on no record go along. */
  private async fileAll(
    tx: EntityManager,
    { id, correspondent, subject: subjectLine }: Conversation,
    { topic, links }: Pick<Filing, 'topic' | 'links'>,
    actor: Actor,
  ) {
    await lockRecords(tx, links);
    const [filed] = await tx.query<[{ id: number }[]]>(
      `UPDATE conversations SET topic = $1 WHERE topic IS NULL
       AND (id = $2 OR id IN (SELECT conversation_id FROM messages WHERE from_address = nullif($3, '') AND direction = 'in')) RETURNING id`,
      [topic, id, correspondent.address],
    );
    const where = { conversationId: In(filed.map((one) => one.id)) };
    const messages = await tx.find(Message, { select: { id: true, mailId: true }, where });
    for (const message of messages) await this.store.link(tx, message.id, links);
    const subject = subjectFor(await tx.findOneByOrFail(Conversation, { id }), links);
    // So that the Outbox's copies are erased with the person too.
    const mailIds = messages.flatMap(({ mailId }) => mailId ?? []);
    if (subject) await tx.update(MailMessage, { id: In(mailIds) }, subjectColumns(subject));
    await this.events.publish(tx, {
      type: 'conversation.filed',
      subject,
      actor,
      data: { conversationId: id, subjectLine },
    });
  }

  /** A record that has gained the address meanwhile is used instead. */
  private async create(
    tx: EntityManager,
    conversation: Conversation,
    isLead: boolean,
    staff: StaffActor,
  ): Promise<About> {
    const { address: email } = conversation.correspondent;
    if (!isEmailAddress(email))
      throw new ConflictException(
        `${email || 'The sender'} is not an address that a record can have.`,
      );
    const person = { fullName: nameOf(conversation.correspondent), email };
    if (!isLead) {
      const candidate =
        (await tx.findOneBy(Candidate, { email })) ??
        (await this.addCandidate(tx, conversation.id, person, staff));
      return { type: 'candidate', id: candidate.id };
    }
    const values = {
      ...person,
      leadSource: 'Email',
      assignedTo: conversation.assignedTo,
      ...stamps(this.clock.now()),
    };
    const isNew = await insertRow(tx, Lead, values, 'ON CONFLICT (email) DO NOTHING');
    const lead = await tx.findOneByOrFail(Lead, { email });
    if (isNew)
      await this.events.publish(tx, {
        type: 'lead.created',
        subject: leadSubject(lead),
        actor: staff,
        data: { lead },
      });
    return { type: 'lead', id: lead.id };
  }

  /** Takes a resume from what they attached: one that is called so, or else their only document. */
  private async addCandidate(
    tx: EntityManager,
    conversationId: number,
    person: { fullName: string; email: string },
    staff: StaffActor,
  ) {
    const candidate = await this.candidates.create(person, staff, tx);
    const theirs = await tx.find(Message, {
      where: { conversationId, fromAddress: person.email },
      order: { createdAt: 'DESC' },
    });
    const documents = theirs
      .flatMap(({ attachments }) => attachments)
      .filter(
        ({ name, size }) =>
          /\.(pdf|docx?|rtf|odt)$/i.test(name) && size <= LIMITS.resumeMegabytes * 1_000_000,
      );
    const chosen =
      documents.find(({ name }) => isCalledResume(name)) ??
      (documents.length === 1 ? documents[0] : undefined);
    if (!chosen) return candidate;
    try {
      const file = asResume(await tx.findOneByOrFail(Attachment, { id: chosen.id }));
      await this.resumes.addFromApplicant(tx, candidate, file);
    } catch (error) {
      // It is not what its name says. It stays in the conversation.
      if (!(error instanceof HttpException)) throw error;
    }
    return candidate;
  }
}
