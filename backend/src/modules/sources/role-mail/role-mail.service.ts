import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { takeLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { LIMITS } from '../../../shared/limits.js';
import type { Applicant } from '../../applications/application.dto.js';
import { ApplyingService } from '../../applications/applying.service.js';
import { NO_SUGGESTIONS } from '../../candidates/resumes/suggestions.js';
import { isFromUs, type Origin } from '../../conversations/receiving/filing.js';
import { type Heading, oneLine, UnreadableMessage } from '../../conversations/receiving/heading.js';
import { MessageReceiver, type Received } from '../../conversations/receiving/message-receiver.js';
import { type Incoming, readMessage } from '../../conversations/receiving/read-message.js';
import type { JobRole } from '../../jobs/job-role.entity.js';
import { roleSubject, withClient } from '../../jobs/jobs.service.js';
import { hasEnded } from '../../jobs/role-rules.js';
import { applicantOf, type Letter, sourceOf } from './applicant.js';
import { resumesAmong } from './attached-resume.js';
import { roleIdIn } from './role-address.js';
import type { Obstacle } from './role-mail.events.js';
import { isFromMachine } from './senders.js';

const FILES_DROPPED =
  'Its attachments were not kept, as applicants’ files had reached a limit. Open it in your mail program.';

/**
 * The heading to store. A board's or a colleague's address must never become a record's, or be
 * answered, and a colleague's remarks must not be quoted to the applicant.
 */
function headingFor(heading: Heading, origin: Origin, applicant?: Applicant): Heading {
  const { fromAddress, fromName } = heading;
  const isOthers = (address: string) => roleIdIn(address, origin.own) === undefined;
  // Or a reply to all would go to the role's address.
  const untagged = (address: string) =>
    isOthers(address) ? address : address.replace(/\+[^+@]*@/, '@');
  const stored = {
    ...heading,
    toAddresses: heading.toAddresses.map(untagged),
    ccAddresses: heading.ccAddresses.map(untagged),
  };
  const isFromColleague = isFromUs(heading, origin);
  if (!isFromColleague && !isFromMachine(heading)) return stored;
  const [address, name] =
    applicant && !isFromColleague
      ? [applicant.email, `${applicant.fullName} via ${fromAddress.replace(/.*@/, '')}`]
      : ['', fromName ? `${fromName} (${fromAddress})` : fromAddress];
  return {
    ...stored,
    kind: 'personal',
    fromAddress: address,
    fromName: oneLine(name, LIMITS.shortText),
    replyTo: null,
  };
}

/** Turns mail to a role's address into an application, or else leaves it in the Inbox for staff. */
@Injectable()
export class RoleMailService {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly applying: ApplyingService,
    private readonly events: EventBus,
    private readonly receiver: MessageReceiver,
  ) {}

  async receive(
    db: EntityManager,
    incoming: Incoming,
    origin: Origin,
    roleId: number,
  ): Promise<Received> {
    const isFromColleague = isFromUs(incoming.heading, origin);
    const enclosed = isFromColleague ? await this.enclosedIn(incoming) : undefined;
    const { heading, body, files } = enclosed ?? incoming;
    const letter: Letter = {
      heading,
      text: `${body.text}\n${body.quotedText ?? ''}`,
      isFromColleague: isFromUs(heading, enclosed ? { ...origin, isInSent: false } : origin),
    };
    const [resume, another] = await resumesAmong(files, this.clock.now());

    return inTransaction(db, async (tx) => {
      await takeLock(tx, 'messages');
      const copy = await this.receiver.copyOf(tx, incoming.heading, incoming.key, origin);
      if (copy) return copy;
      const role = await withClient(tx).where({ id: roleId }).getOne();
      const found = resume?.suggestions ?? NO_SUGGESTIONS;
      const applicant = another
        ? undefined
        : applicantOf(letter, found, role?.title ?? '|', origin.own);
      const message = { ...incoming, heading: headingFor(incoming.heading, origin, applicant) };
      const leave = (obstacle: Obstacle) => this.leave(tx, message, origin, role, obstacle);
      if (!role) return leave('no_role');
      if (hasEnded(role.status)) return leave('ended');
      if (!resume) return leave(body.problem && files.length === 0 ? 'unread' : 'no_resume');
      // Or each one's resume would be filed on the record of the first.
      if (another) return leave('several');
      if (!applicant) return leave('nobody');

      const { candidate, isResumeDropped } = await this.applying.receive(tx, role, applicant, {
        file: resume.file,
        source: sourceOf(letter),
        // Someone whose resume a colleague passes on may not know of it. An address is easy to guess,
        // and a confirmation would give away the title of a role that is not advertised.
        confirms: !isFromColleague && !origin.isPast && role.publishedAt !== null,
      });
      const kept = isResumeDropped
        ? { ...message, files: [], body: { ...message.body, problem: FILES_DROPPED } }
        : message;
      const links = [{ type: 'candidate' as const, id: candidate.id, isByAddress: false }];
      return this.receiver.keep(tx, kept, origin, {
        topic: 'candidate',
        links,
        parties: message.heading.fromAddress === applicant.email ? links : [],
        assignees: [role.assignedTo],
        direction: 'in',
        sentAt: origin.arrivedAt,
        // It is answered from the pipeline.
        isForAgency: false,
      });
    });
  }

  /** What was forwarded as an attachment. */
  private async enclosedIn({ files }: Incoming): Promise<Incoming | undefined> {
    const [only, another] = files.filter(({ mediaType }) => mediaType === 'message/rfc822');
    if (!only || another) return undefined;
    return readMessage(only.bytes, this.config.publicUrl).catch((error: unknown) => {
      if (error instanceof UnreadableMessage) return undefined;
      throw error;
    });
  }

  private async leave(
    tx: EntityManager,
    message: Incoming,
    origin: Origin,
    role: JobRole | null,
    obstacle: Obstacle,
  ) {
    const { fromAddress, subject: subjectLine } = message.heading;
    const received = fromAddress
      ? await this.receiver.receive(tx, message, { ...origin, keepsStrangers: ['in'] })
      : await this.receiver.keep(tx, message, origin, {
          topic: null,
          links: [],
          parties: [],
          assignees: [role?.assignedTo],
          direction: 'in',
          sentAt: origin.arrivedAt,
          isForAgency: true,
        });
    await this.events.publish(tx, {
      type: 'application.not_added',
      subject: role ? roleSubject(role) : undefined,
      actor: SYSTEM,
      data: { role, obstacle, subjectLine, conversationId: received.message?.conversationId },
    });
    return received;
  }
}
