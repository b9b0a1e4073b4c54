import { ConflictException, Injectable } from '@nestjs/common';
import { Secret, TOTP } from 'otpauth';
import { EntityManager } from 'typeorm';
import { renderSVG } from 'uqr';
import { SettingsService } from '../../../core/settings/settings.service.js';
import type { Staff } from '../../../core/staff/staff.entity.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { Clock } from '../../../platform/clock.js';
import { takeLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { sha256 } from '../../../platform/hashing.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { AccountNotices } from '../account-notices.js';
import type { AuthenticatorDto, AuthenticatorSetupDto } from './authenticator.dto.js';
import { Authenticator } from './authenticator.entity.js';

export const WRONG_CODE = 'That code is not right, or has been used already';
export const ALREADY_ON = 'Two-step sign-in is already on.';
export const NOT_ON = 'Two-step sign-in has not been set up.';
const REQUIRED = 'Your agency requires two-step sign-in, so it cannot be turned off.';

const STEP = 30_000;

const tidy = (code: string) => code.replace(/[\s-]/g, '').toUpperCase();

/** 120 random bits each, which is why a plain hash is enough to store them. */
const newRecoveryCodes = () =>
  Array.from({ length: 10 }, () => new Secret({ size: 15 }).base32.replace(/(.{4})(?=.)/g, '$1-'));

/** Codes from an authenticator app, and the recovery codes that stand in for them. */
@Injectable()
export class AuthenticatorService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly notices: AccountNotices,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  async describe(staffId: number): Promise<AuthenticatorDto> {
    const found = await this.db.findOneBy(Authenticator, { staffId, isConfirmed: true });
    return {
      isOn: found !== null,
      recoveryCodesLeft: found?.recoveryHashes.length ?? 0,
      isRequired: (await this.settings.get('security')).requiresTwoStep,
    };
  }

  async begin({ id, email }: Staff): Promise<AuthenticatorSetupDto> {
    const { tradingName } = await this.settings.get('business');
    const secret = new Secret();
    const written = await this.db.query<unknown[]>(
      `INSERT INTO authenticators AS old (staff_id, secret, recovery_hashes) VALUES ($1, $2, '{}')
       ON CONFLICT (staff_id) DO UPDATE SET secret = $2 WHERE NOT old.is_confirmed RETURNING 1`,
      [id, secret.base32],
    );
    if (written.length === 0) throw new ConflictException(ALREADY_ON);
    // Apps split the label at a colon, and a QR code holds only so much.
    const issuer = tradingName.replaceAll(':', ' ').slice(0, 40).toWellFormed();
    const uri = new TOTP({ issuer, label: email, secret }).toString();
    const qrCode = `data:image/svg+xml;base64,${btoa(renderSVG(uri, { border: 2 }))}`;
    return { secret: secret.base32, uri, qrCode };
  }

  /** Turns it on and ends every session, as none of them was asked for a code. */
  confirm(staff: Staff, code: string) {
    return inTransaction(this.db, async (tx) => {
      if ((await this.lock(tx, staff))?.isConfirmed) throw new ConflictException(ALREADY_ON);
      await this.assertCode(tx, staff, code, false);
      await tx.update(Authenticator, staff.id, { isConfirmed: true });
      await this.notices.tell(tx, staff, 'authenticatorOn');
      const recoveryCodes = await this.storeRecoveryCodes(tx, staff);
      return { recoveryCodes, staff: await this.staff.endSessions(staff.id, tx) };
    });
  }

  replaceRecoveryCodes(staff: Staff, code: string): Promise<string[]> {
    return inTransaction(this.db, async (tx) => {
      await this.assertCode(tx, staff, code);
      await this.notices.tell(tx, staff, 'recoveryCodesMade');
      return this.storeRecoveryCodes(tx, staff);
    });
  }

  turnOff(staff: Staff, code: string): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'team');
      if ((await this.settings.get('security', tx)).requiresTwoStep)
        throw new ConflictException(REQUIRED);
      await this.assertCode(tx, staff, code);
      await this.remove(tx, staff);
      await this.notices.tell(tx, staff, 'authenticatorOff');
    });
  }

  async remove(tx: EntityManager, { id }: Staff): Promise<void> {
    await tx.delete(Authenticator, id);
  }

  async assertSignInCode(staff: Staff, code: string): Promise<void> {
    const isRight = await inTransaction(this.db, async (tx) => {
      const authenticator = await this.lock(tx, staff);
      return authenticator && this.spend(tx, staff, authenticator, code);
    });
    if (!isRight) throw new FieldErrors({ code: WRONG_CODE }, 401);
  }

  private async assertCode(tx: EntityManager, staff: Staff, code: string, isConfirmed = true) {
    const authenticator = await this.lock(tx, staff);
    if (authenticator?.isConfirmed !== isConfirmed) throw new ConflictException(NOT_ON);
    if (!(await this.spend(tx, staff, authenticator, code)))
      throw new FieldErrors({ code: WRONG_CODE });
  }

  private lock(tx: EntityManager, { id }: Staff) {
    return tx.findOne(Authenticator, {
      where: { staffId: id },
      lock: { mode: 'pessimistic_write' },
    });
  }

  /** Uses up a code of either kind, and returns whether it was a good one. */
  private async spend(tx: EntityManager, staff: Staff, authenticator: Authenticator, code: string) {
    const { secret, lastStep, recoveryHashes } = authenticator;
    const token = tidy(code);
    if (/^\d{6}$/.test(token)) {
      const timestamp = this.clock.now().getTime();
      // One step either way, for a slow typist or a phone whose clock is a little out.
      const drift = new TOTP({ secret }).validate({ token, timestamp, window: 1 });
      const step = drift === null ? 0 : Math.floor(timestamp / STEP) + drift;
      if (step > lastStep) await tx.update(Authenticator, staff.id, { lastStep: step });
      return step > lastStep;
    }
    const left = recoveryHashes.filter((hash) => hash !== sha256(token));
    if (left.length === recoveryHashes.length) return false;
    await tx.update(Authenticator, staff.id, { recoveryHashes: left });
    await this.notices.tell(tx, staff, 'recoveryCodeUsed');
    return true;
  }

  private async storeRecoveryCodes(tx: EntityManager, { id }: Staff) {
    const codes = newRecoveryCodes();
    await tx.update(Authenticator, id, { recoveryHashes: codes.map((code) => sha256(tidy(code))) });
    return codes;
  }
}
