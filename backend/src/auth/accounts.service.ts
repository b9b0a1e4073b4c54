import { createHash, randomUUID, timingSafeEqual } from 'node:crypto';
import { ForbiddenException, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { EntityManager } from 'typeorm';
import { Config } from '../common/config.js';
import { LOCKS } from '../database/locks.js';
import { SecretsService } from '../database/secrets.js';
import type { Staff } from '../staff/staff.entity.js';
import { StaffService } from '../staff/staff.service.js';
import type { RegisterDto } from './auth.dto.js';

export const NEEDS_INVITATION = 'Accounts are by invitation. Ask a colleague to invite you.';

/** Argon2id is the library's default algorithm. The costs are OWASP's. */
export const hashPassword = (password: string) =>
  hash(password, { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 });

const digest = (text: string) => createHash('sha256').update(text).digest();

@Injectable()
export class AccountsService implements OnApplicationBootstrap {
  private readonly decoyHash = hashPassword(randomUUID());

  constructor(
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly secrets: SecretsService,
    private readonly staff: StaffService,
  ) {}

  async onApplicationBootstrap() {
    const account = this.config.firstAccount;
    if (account && !(await this.staff.anyExist())) await this.addFirstAccount(account);
  }

  async authenticate(email: string, password: string): Promise<Staff | undefined> {
    const staff = await this.staff.findWithPasswordHash(email);
    // An unknown address costs the same time as a known one.
    const isRight = await verify(staff?.passwordHash ?? (await this.decoyHash), password);
    return isRight && staff?.isActive ? staff : undefined;
  }

  /** It works only while there is no account, which is what makes it one-time. */
  async setupLink(): Promise<string | undefined> {
    if (await this.staff.anyExist()) return undefined;
    return `${this.config.publicUrl}/admin/register?token=${await this.secrets.get('setup')}`;
  }

  async opensRegistration(token: string | null | undefined): Promise<boolean> {
    if (!token || (await this.staff.anyExist())) return false;
    return timingSafeEqual(digest(token), digest(await this.secrets.get('setup')));
  }

  async register({ token, ...details }: RegisterDto): Promise<Staff> {
    const staff = (await this.opensRegistration(token)) && (await this.addFirstAccount(details));
    if (!staff) throw new ForbiddenException(NEEDS_INVITATION);
    return staff;
  }

  private async addFirstAccount({ password, ...details }: RegisterDto) {
    const passwordHash = await hashPassword(password);
    return this.db.transaction(async (tx) => {
      await tx.query('SELECT pg_advisory_xact_lock($1)', [LOCKS.firstAccount]);
      if (await this.staff.anyExist(tx)) return undefined;
      return this.staff.add(tx, { ...details, passwordHash });
    });
  }
}
