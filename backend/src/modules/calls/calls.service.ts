import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import { isKey, type StaffActor } from '../../core/access/actor.js';
import { ActivityService } from '../../core/activity/activity.service.js';
import { EventBus } from '../../core/events/event-bus.js';
import { type LabelledSubject, subjectColumns } from '../../core/records/subject.js';
import { Clock } from '../../platform/clock.js';
import type { EditableRow } from '../../platform/database/columns.js';
import { lockRow, saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { findAddressee } from '../addressees/addressee.js';
import { Candidate } from '../candidates/candidate.entity.js';
import { Client } from '../clients/client.entity.js';
import { FollowUp } from '../follow-ups/follow-up.entity.js';
import { FollowUpsService } from '../follow-ups/follow-ups.service.js';
import { lockSubject } from '../follow-ups/subjects.js';
import { Lead } from '../leads/lead.entity.js';
import { ReplyClock } from '../leads/reply-clock.js';
import type { CalledDto, LogCallDto, LogTextDto } from './call.dto.js';
import { CALL_SUMMARIES } from './calls.history.js';

const doneBy = (actor: StaffActor) =>
  isKey(actor) ? { actorName: actor.name } : { actorId: actor.id };

/** Calls and text messages that staff make on their own phones. History is their only record. */
@Injectable()
export class CallsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly events: EventBus,
    private readonly followUps: FollowUpsService,
    private readonly replyClock: ReplyClock,
  ) {}

  log(
    { about, outcome, note = null, nextStep, finishedFollowUpId }: LogCallDto,
    actor: StaffActor,
    db = this.db,
  ): Promise<{ isRepeat: boolean; nextStep: FollowUp | null }> {
    return inTransaction(db, async (tx) => {
      const subject = await this.lock(tx, about, actor);
      await this.followUps.assertOwner(tx, subject, nextStep?.ownerId, 'nextStep.ownerId');
      const isRepeat = await this.activity.hasJustHad(tx, subject, {
        event: 'call.logged',
        ...doneBy(actor),
        summary: CALL_SUMMARIES[outcome],
        body: note ?? IsNull(),
      });
      if (!isRepeat) {
        const data = { outcome, note };
        await this.events.publish(tx, { type: 'call.logged', subject, actor, data });
        await this.answer(tx, subject, actor, outcome === 'spoke' || outcome === 'voicemail', note);
      }
      // One that a colleague has since deleted is no reason to lose the call.
      const finished =
        finishedFollowUpId &&
        (await tx.findOneBy(FollowUp, { id: finishedFollowUpId, ...subjectColumns(subject) }));
      if (finished) await this.followUps.change(tx, subject, finished, { isDone: true }, actor);
      return {
        isRepeat,
        nextStep: nextStep ? await this.followUps.set(tx, subject, nextStep, actor) : null,
      };
    });
  }

  logText({ about, text }: LogTextDto, actor: StaffActor): Promise<{ isRepeat: boolean }> {
    return inTransaction(this.db, async (tx) => {
      const subject = await this.lock(tx, about, actor);
      const entry = { event: 'text.logged', ...doneBy(actor), body: text } as const;
      if (await this.activity.hasJustHad(tx, subject, entry)) return { isRepeat: true };
      await this.events.publish(tx, { type: 'text.logged', subject, actor, data: { text } });
      await this.answer(tx, subject, actor, true, null);
      return { isRepeat: false };
    });
  }

  private async lock(tx: EntityManager, about: CalledDto, actor: StaffActor) {
    return lockSubject(tx, (await findAddressee(tx, about, actor)).subject);
  }

  /** Any attempt stops a lead's reply clock. Only one that reached them makes the lead Contacted. */
  private async answer(
    tx: EntityManager,
    { type, id }: LabelledSubject,
    actor: StaffActor,
    isReached: boolean,
    note: string | null,
  ) {
    // A record keeps a copy of its latest note.
    const changes = note ? { notes: note } : {};
    if (type === 'lead') {
      const lead = await lockRow(tx, Lead, id, 'lead');
      await this.replyClock.answer(tx, lead, actor, isReached ? 'contacted' : 'new', changes);
      if (isReached && lead.status === 'new')
        await this.replyClock.moveTo(tx, lead, 'contacted', actor);
    } else {
      type Noted = EditableRow & { notes: string | null };
      const record = await lockRow<Noted>(tx, type === 'client' ? Client : Candidate, id, type);
      await saveChanges(tx, record, changes, this.clock.now());
    }
  }
}
