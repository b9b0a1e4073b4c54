import { ForbiddenException, Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { MailService } from '../../../core/mail/mail.service.js';
import type { MailTemplate } from '../../../core/mail/templates.js';
import { Staff } from '../../../core/staff/staff.entity.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import type { TokenPurpose } from '../../../core/tokens/one-time-token.entity.js';
import { TokensService } from '../../../core/tokens/tokens.service.js';
import { Config } from '../../../platform/config/config.js';
import { takeLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { MINUTE } from '../../../shared/dates.js';
import { AccountNotices } from '../account-notices.js';
import { AuthenticatorService } from '../authenticator/authenticator.service.js';
import { FamiliarPlaces } from '../throttle/familiar-places.js';
import { hashChosenPassword } from './hashing.js';

export const DEAD_RESET_LINK = 'This link has been used or has expired. Ask for a new one.';

const RESETS: TokenPurpose[] = ['reset', 'rescue'];
const RESET_PATH = '/admin/reset-password';
const LINK_LIFE = 30 * MINUTE;
const ONE_MAIL_EVERY = 5 * MINUTE;

const RESET_MAIL: MailTemplate<{ url: string }> = {
  name: 'password-reset',
  subject: () => 'Reset your password',
};

@Injectable()
export class PasswordsService {
  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly authenticators: AuthenticatorService,
    private readonly mail: MailService,
    private readonly notices: AccountNotices,
    private readonly places: FamiliarPlaces,
    private readonly staff: StaffService,
    private readonly tokens: TokensService,
  ) {}

  async change(staff: Staff, password: string): Promise<Staff> {
    const passwordHash = await hashChosenPassword(password, staff.email);
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      await this.notices.tell(tx, staff, 'passwordChanged');
      return this.replace(tx, staff, passwordHash);
    });
  }

  /** Earlier links stay good, or a stranger could keep cancelling the one that is on its way. */
  mailResetLink(address: string): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      const staff = await this.staff.findByEmail(address, tx);
      if (!staff?.isActive) return;
      const { email } = staff;
      if (await this.mail.wasWrittenWithin(tx, RESET_MAIL, email, ONE_MAIL_EVERY)) return;
      const { token } = await this.tokens.issue(tx, { purpose: 'reset', email }, LINK_LIFE);
      await this.mail.queueLink(
        tx,
        RESET_MAIL,
        { to: email, tokenId: token.id, path: RESET_PATH },
        {},
      );
    });
  }

  /** For the command line: whoever can run that has the database anyway. */
  async rescueLink({ email }: Staff): Promise<string> {
    const { secret } = await this.tokens.issue(this.db, { purpose: 'rescue', email }, LINK_LIFE);
    return `${this.config.publicUrl}${RESET_PATH}?token=${secret}`;
  }

  findReset(secret: string | null | undefined) {
    return this.tokens.find(secret ?? '', RESETS);
  }

  async reset(secret: string, password: string): Promise<Staff> {
    const link = await this.findReset(secret);
    const staff =
      link?.email && (await this.db.findOneBy(Staff, { email: link.email, isActive: true }));
    if (!staff) throw new ForbiddenException(DEAD_RESET_LINK);
    const passwordHash = await hashChosenPassword(password, staff.email);
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      if (!(await this.tokens.spend(tx, { id: link.id })))
        throw new ForbiddenException(DEAD_RESET_LINK);
      const losesAuthenticator = link.purpose === 'rescue' && staff.hasAuthenticator;
      if (losesAuthenticator) await this.authenticators.remove(tx, staff);
      await this.notices.tell(tx, staff, losesAuthenticator ? 'rescued' : 'passwordReset');
      return this.replace(tx, staff, passwordHash);
    });
  }

  /** Whatever the old password gave anyone goes with it. */
  private async replace(tx: EntityManager, { id, email }: Staff, passwordHash: string) {
    await this.staff.change(tx, id, { passwordHash });
    await this.tokens.spend(tx, { email, purpose: In(RESETS) });
    await this.places.forget(tx, email);
    return this.staff.endSessions(id, tx);
  }
}
