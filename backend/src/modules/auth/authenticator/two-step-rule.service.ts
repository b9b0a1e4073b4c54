import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import type { Staff } from '../../../core/staff/staff.entity.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { takeLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { AccountNotices } from '../account-notices.js';
import type { UpdateSecuritySettingsDto } from './authenticator.dto.js';
import { AuthenticatorService, NOT_ON } from './authenticator.service.js';

export const OWN_FIRST = 'Set up two-step sign-in on your own account first.';
export const NOT_OWN = 'Ask another admin to reset yours, or sign in with a recovery code.';

/** What an admin decides about the team's two-step sign-in. */
@Injectable()
export class TwoStepRuleService {
  constructor(
    private readonly db: EntityManager,
    private readonly authenticators: AuthenticatorService,
    private readonly events: EventBus,
    private readonly notices: AccountNotices,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  update(input: UpdateSecuritySettingsDto, actor: StaffActor) {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      if (input.requiresTwoStep && !(await this.staff.get(actor.id, tx)).hasAuthenticator)
        throw new ConflictException(OWN_FIRST);
      return this.settings.update('security', input, actor, tx);
    });
  }

  /** For someone who has lost their phone. It ends their sessions, as the phone may hold one. */
  reset(id: number, actor: StaffActor): Promise<Staff> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      const member = await this.staff.get(id, tx);
      // Turning off one's own takes a code.
      if (id === actor.id) throw new ConflictException(NOT_OWN);
      if (!member.hasAuthenticator) throw new ConflictException(NOT_ON);
      await this.authenticators.remove(tx, member);
      await this.events.publish(tx, {
        type: 'staff.two_step_reset',
        actor,
        data: { name: member.name },
      });
      await this.notices.mail(tx, member, `${actor.name} reset your two-step sign-in`);
      return this.staff.endSessions(id, tx);
    });
  }
}
