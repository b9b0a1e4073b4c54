import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../../../core/access/actor.js';
import { EventBus } from '../../../../core/events/event-bus.js';
import { SettingsService } from '../../../../core/settings/settings.service.js';
import { Staff } from '../../../../core/staff/staff.entity.js';
import { Clock } from '../../../../platform/clock.js';
import { changesTo, findRow } from '../../../../platform/database/editing.js';
import { insertRow } from '../../../../platform/database/prepared.js';
import { inTransaction } from '../../../../platform/database/transaction.js';
import { present } from '../../../../platform/http/dto.js';
import { FieldErrors } from '../../../../platform/http/errors.js';
import { calendarDate } from '../../../../shared/dates.js';
import { candidateSubject } from '../../candidate.entity.js';
import { lockCandidate, lockWithCandidate } from '../candidate-row.js';
import { type RecordRightToWorkDto, RightToWorkCheckDto } from './check.dto.js';
import { RightToWorkCheck } from './check.entity.js';

function assertDatesMakeSense(
  { result, checkedOn, expiresOn }: Pick<RightToWorkCheck, 'result' | 'checkedOn' | 'expiresOn'>,
  today: string,
) {
  if (checkedOn > today)
    throw new FieldErrors({ checkedOn: 'The day of the check cannot be in the future' });
  if (expiresOn === null) return;
  if (result === 'none')
    throw new FieldErrors({ expiresOn: 'With no right to work, leave the expiry blank' });
  if (expiresOn < checkedOn)
    throw new FieldErrors({
      expiresOn: 'That is before the check. If it had already expired, they had no right to work',
    });
}

@Injectable()
export class RightToWorkService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  async today(tx = this.db): Promise<string> {
    return calendarDate(this.clock.now(), (await this.settings.get('business', tx)).timeZone);
  }

  async of(candidateId: number): Promise<RightToWorkCheckDto[]> {
    const checks = await this.db.find(RightToWorkCheck, {
      where: { candidateId },
      order: { checkedOn: 'DESC', id: 'DESC' },
    });
    return checks.map((check) => present(RightToWorkCheckDto, check));
  }

  /** Sending the last one again adds nothing. */
  record(candidateId: number, input: RecordRightToWorkDto, actor: StaffActor) {
    return inTransaction(this.db, async (tx): Promise<RightToWorkCheckDto> => {
      const subject = candidateSubject(await lockCandidate(tx, candidateId));
      const today = await this.today(tx);
      const { result, method, checkedOn = today, checkedBy = actor.id } = input;
      const { expiresOn = null, note = null } = input;
      const values = { candidateId, result, method, checkedOn, checkedBy, expiresOn, note };
      assertDatesMakeSense(values, today);
      if (!(await tx.existsBy(Staff, { id: checkedBy })))
        throw new FieldErrors({ checkedBy: 'That staff member does not exist' });

      const last = await tx.findOne(RightToWorkCheck, {
        where: { candidateId },
        order: { id: 'DESC' },
      });
      if (last && Object.keys(changesTo(last, values)).length === 0)
        return present(RightToWorkCheckDto, last);

      const id = await insertRow(tx, RightToWorkCheck, { ...values, createdAt: this.clock.now() });
      const check = await findRow(tx, RightToWorkCheck, id, 'check');
      await this.events.publish(tx, {
        type: 'right_to_work.checked',
        subject,
        actor,
        data: { check },
      });
      return present(RightToWorkCheckDto, check);
    });
  }

  remove(id: number, actor: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const [check, candidate] = await lockWithCandidate(tx, RightToWorkCheck, id, 'check');
      await tx.delete(RightToWorkCheck, id);
      // An earlier check counts again, and any alert of its expiry has been closed.
      if (check.isLatest)
        await tx.update(RightToWorkCheck, { candidateId: candidate.id }, { isAlerted: false });
      await this.events.publish(tx, {
        type: 'right_to_work.check_deleted',
        subject: candidateSubject(candidate),
        actor,
        data: { check },
      });
      return { id };
    });
  }
}
