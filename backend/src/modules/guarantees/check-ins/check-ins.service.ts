import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull, MoreThan } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import type { Subject } from '../../../core/records/subject.js';
import { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import { findRow } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { MINUTE } from '../../../shared/dates.js';
import { excerpt } from '../../../shared/text.js';
import { CallsService } from '../../calls/calls.service.js';
import { FollowUpsService } from '../../follow-ups/follow-ups.service.js';
import { lockSubject } from '../../follow-ups/subjects.js';
import { ownerOfRole } from '../../jobs/owner.js';
import { PlacementReader } from '../../placements/placement-reader.js';
import { type Placement, placementSubject } from '../../placements/placement.entity.js';
import type { LogCheckInDto } from './check-in.dto.js';
import { CheckIn } from './check-in.entity.js';
import { DueCheckIns, peopleOf } from './due-check-ins.js';

export const NOT_RUNNING =
  'This hire’s guarantee is not running, so there is no check-in to log. Log the call on their page.';

@Injectable()
export class CheckInsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly calls: CallsService,
    private readonly due: DueCheckIns,
    private readonly events: EventBus,
    private readonly followUps: FollowUpsService,
    private readonly placements: PlacementReader,
    private readonly settings: SettingsService,
  ) {}

  /** The same again within a minute, from anyone, is the same call. */
  log({ placementId, side, outcome, note = null }: LogCheckInDto, actor: StaffActor) {
    if (outcome === 'concern' && !note) throw new FieldErrors({ note: 'Say what the concern is' });
    return inTransaction(this.db, async (tx) => {
      const placement = await this.placements.lock(tx, placementId);
      const { startDate, guaranteeEndsOn, withdrawnAt, isGuaranteeUsed } = placement;
      const today = await this.placements.today(tx);
      if (withdrawnAt || isGuaranteeUsed || today < startDate || today > guaranteeEndsOn)
        throw new ConflictException(NOT_RUNNING);
      const person = peopleOf(placement).find((one) => one.side === side);
      if (!person) throw new FieldErrors({ side: 'The hire has been erased' }, 409);
      const call = { placementId, side, outcome };
      const same = await tx.findOneBy(CheckIn, {
        ...call,
        note: note ?? IsNull(),
        createdAt: MoreThan(this.clock.in(-MINUTE)),
      });
      if (same) return same;

      const about = { type: side === 'hire' ? 'candidate' : 'client', id: person.id } as const;
      await this.calls.log(
        { about, outcome: outcome === 'no_answer' ? outcome : 'spoke' },
        actor,
        tx,
      );
      const values = { ...call, note, loggedBy: actor.id, createdAt: this.clock.now() };
      const { id } = await tx.save(tx.create(CheckIn, values));
      const checkIn = await findRow(tx, CheckIn, id, 'check-in');
      const [round] = await this.due.find(tx, placementId);
      await this.events.publish(tx, {
        type: 'check_in.logged',
        subject: placementSubject(placement),
        actor,
        data: { placement, checkIn, isRoundDone: round?.isDone ?? false },
      });
      if (outcome === 'concern') await this.ringAgain(tx, placement, about, today, actor);
      return checkIn;
    });
  }

  /** The call stays in history, as does any follow-up that it set. */
  undo(id: number, actor: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const { placementId } = await findRow(tx, CheckIn, id, 'check-in');
      const placement = await this.placements.lock(tx, placementId);
      const checkIn = await findRow(tx, CheckIn, id, 'check-in');
      await tx.delete(CheckIn, id);
      await this.events.publish(tx, {
        type: 'check_in.undone',
        subject: placementSubject(placement),
        actor,
        data: { placement, checkIn },
      });
      return { id };
    });
  }

  /** It leaves what was said to history, where the hire's erasure takes it along. */
  private async ringAgain(
    tx: EntityManager,
    { jobRole }: Placement,
    person: Subject,
    today: string,
    actor: StaffActor,
  ) {
    const calendar = await BusinessCalendar.of(await this.settings.get('business', tx));
    const plan = {
      description: `Ring about their concern at the check-in for ${excerpt(jobRole.title, 90)}`,
      dueOn: calendar.addBusinessDays(today, 1),
      ownerId: ownerOfRole(jobRole),
    };
    await this.followUps.set(tx, await lockSubject(tx, person), plan, actor);
  }
}
