import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { isSameAddress } from '../../platform/email-address.js';
import { MINUTE } from '../../shared/dates.js';
import {
  type Contact,
  contactActor,
  ContactsService,
} from '../clients/contacts/contacts.service.js';
import { pairSubject } from '../jobs/pairing.js';
import { lockMatch } from './match-locks.js';
import type { ReplyDto, SeenNotesDto } from './match.dto.js';
import { Match, MatchNote } from './match.entity.js';
import { CLOSED, NOBODY_TO_TELL } from './sharing.service.js';
import { StepMails } from './step-mails.js';

export const NOT_SHARED = 'The client cannot see this candidate yet. Present them first.';

/** The notes that a client and staff write to each other about a candidate. */
@Injectable()
export class ThreadService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly contacts: ContactsService,
    private readonly mails: StepMails,
  ) {}

  /** For a locked match. It waits on Today until staff answer it or put it aside. */
  async addClientNote(
    tx: EntityManager,
    match: Match,
    contact: Contact,
    content: string,
  ): Promise<void> {
    const note = {
      matchId: match.id,
      content,
      author: contact.fullName,
      authorEmail: contact.email,
    };
    if (!(await this.add(tx, note))) return;
    await tx.update(Match, match.id, {
      awaitsReplySince: match.awaitsReplySince ?? this.clock.now(),
    });
    await this.events.publish(tx, {
      type: 'shortlist.client_noted',
      subject: pairSubject(match),
      actor: contactActor(contact),
      data: { match, contact, content },
    });
  }

  /** It is mailed to the contacts who have written in the thread, or else to them all. */
  reply(id: number, { content, seenNoteId }: ReplyDto, staff: StaffActor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const match = await lockMatch(tx, id);
      if (!match.sharedAt) throw new ConflictException(NOT_SHARED);
      if (match.jobRole.status === 'closed') throw new ConflictException(CLOSED);
      const admitted = await this.contacts.admitted(
        { clientCompanyId: match.jobRole.clientCompanyId },
        tx,
      );
      if (admitted.length === 0) throw new ConflictException(NOBODY_TO_TELL);
      const note = { matchId: id, content, author: staff.name, authorEmail: '', staffId: staff.id };
      if (!(await this.add(tx, note))) return;
      await this.endWait(tx, match, seenNoteId);
      await this.events.publish(tx, {
        type: 'shortlist.replied',
        subject: pairSubject(match),
        actor: staff,
        data: { match, content },
      });
      const notes = await tx.findBy(MatchNote, { matchId: id });
      const writers = admitted.filter(({ email }) =>
        notes.some((one) => isSameAddress(one.authorEmail, email)),
      );
      for (const contact of writers.length > 0 ? writers : admitted)
        await this.mails.toPortal(tx, 'reply', match, contact, { by: staff, message: content });
    });
  }

  putAside(id: number, { seenNoteId }: SeenNotesDto): Promise<void> {
    return inTransaction(this.db, async (tx) =>
      this.endWait(tx, await lockMatch(tx, id), seenNoteId),
    );
  }

  /** A note that came while staff were writing still waits. */
  private async endWait(
    tx: EntityManager,
    { id, notes, awaitsReplySince }: Match,
    seenNoteId = Infinity,
  ) {
    const unseen = notes.find((note) => note.id > seenNoteId && !note.isFromAgency);
    await tx.update(Match, id, {
      awaitsReplySince: unseen && awaitsReplySince ? new Date(unseen.timestamp) : null,
    });
  }

  /** The same words twice within a minute are one note. */
  private async add(
    tx: EntityManager,
    note: Pick<MatchNote, 'matchId' | 'content' | 'author' | 'authorEmail'>,
  ) {
    if (await tx.existsBy(MatchNote, { ...note, createdAt: MoreThan(this.clock.in(-MINUTE)) }))
      return false;
    await tx.insert(MatchNote, { ...note, createdAt: this.clock.now() });
    return true;
  }
}
