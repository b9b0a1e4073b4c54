import { ForbiddenException, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { MailService } from '../../core/mail/mail.service.js';
import { actorFor, type Staff } from '../../core/staff/staff.entity.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { TokensService } from '../../core/tokens/tokens.service.js';
import { Config } from '../../platform/config/config.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { isSameAddress } from '../../platform/email-address.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { DAY } from '../../shared/dates.js';
import type { RegisterDto } from './auth.dto.js';
import { hashChosenPassword, hashPassword } from './passwords/hashing.js';

export const NEEDS_INVITATION = 'Accounts are by invitation. Ask a colleague to invite you.';
export const REGISTER_PATH = '/admin/register';
export const REGISTRATION_LINK_LIFE = 7 * DAY;

/** How accounts come to be: from the environment, the set-up link, or an invitation. */
@Injectable()
export class AccountsService implements OnApplicationBootstrap {
  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly mail: MailService,
    private readonly staff: StaffService,
    private readonly tokens: TokensService,
  ) {}

  async onApplicationBootstrap() {
    const account = this.config.firstAccount;
    if (!account || (await this.staff.anyExist())) return;
    const passwordHash = await hashPassword(account.password);
    await inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      if (await this.staff.anyExist(tx)) return;
      await this.staff.add(tx, { email: account.email, passwordHash });
      await this.tokens.spend(tx, { purpose: 'setup' });
    });
  }

  /** Each start makes one, as only a hash is kept. The first account ends them all. */
  setupLink(): Promise<string | undefined> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      if (await this.staff.anyExist(tx)) return undefined;
      const { secret } = await this.tokens.issue(tx, { purpose: 'setup' }, REGISTRATION_LINK_LIFE);
      return `${this.config.publicUrl}${REGISTER_PATH}?token=${secret}`;
    });
  }

  findRegistration(secret: string | null | undefined) {
    return this.tokens.find(secret ?? '', ['setup', 'invitation']);
  }

  async register({ token, password, ...details }: RegisterDto): Promise<Staff> {
    const link = await this.findRegistration(token);
    if (!link) throw new ForbiddenException(NEEDS_INVITATION);
    if (link.email !== null && !isSameAddress(link.email, details.email)) {
      throw new FieldErrors({ email: `This invitation is for ${link.email}` });
    }
    const passwordHash = await hashChosenPassword(password, details.email);
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      if (!(await this.tokens.spend(tx, { id: link.id })))
        throw new ForbiddenException(NEEDS_INVITATION);
      await this.tokens.spend(tx, { purpose: 'setup' });
      await this.mail.withdrawLink(tx, link.id);
      const staff = await this.staff.add(tx, { ...details, passwordHash, role: link.role });
      await this.events.publish(tx, { type: 'staff.joined', actor: actorFor(staff) });
      return staff;
    });
  }
}
