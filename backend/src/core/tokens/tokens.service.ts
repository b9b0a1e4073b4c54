import { randomBytes } from 'node:crypto';
import { Injectable, UnauthorizedException } from '@nestjs/common';
import { ArrayContains, EntityManager, type FindOptionsWhere, In, MoreThan } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { sha256 } from '../../platform/hashing.js';
import type { AccessLevel } from '../../shared/permissions.js';
import { assertCan } from '../access/requires.js';
import { OneTimeToken, type TokenPurpose } from './one-time-token.entity.js';

type Grant = Pick<OneTimeToken, 'purpose'> &
  Partial<Pick<OneTimeToken, 'email' | 'role' | 'issuedBy' | 'clientCompanyId'>>;
type Which = FindOptionsWhere<OneTimeToken>;

export const newSecret = () => randomBytes(32).toString('base64url');

@Injectable()
export class TokensService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** The secret can be had only now. */
  async issue(tx: EntityManager, grant: Grant, lifetime: number) {
    if (grant.issuedBy) await this.holdAccount(tx, grant.issuedBy, grant.purpose);
    const secret = newSecret();
    const times = { createdAt: this.clock.now(), expiresAt: this.clock.in(lifetime) };
    const token = await tx.save(
      tx.create(OneTimeToken, { ...grant, ...times, shownHash: sha256(secret) }),
    );
    return { token, secret };
  }

  /** Made as a message leaves, so that no secret ever waits in the Outbox. None if it is dead. */
  async secretForMail(id: number): Promise<string | undefined> {
    const secret = newSecret();
    const changes = {
      mailedHash: sha256(secret),
      earlierHashes: () => 'array_remove(earlier_hashes || mailed_hash, NULL)',
    };
    const { affected } = await this.db.update(OneTimeToken, this.alive({ id }), changes);
    return affected ? secret : undefined;
  }

  /** For a secret whose message certainly did not leave, so that retries do not pile up hashes. */
  async forgetUnsent(secret: string): Promise<void> {
    await this.db.update(OneTimeToken, { mailedHash: sha256(secret) }, { mailedHash: null });
  }

  isSpent(id: number): Promise<boolean> {
    return this.db.existsBy(OneTimeToken, [
      { id, isSpent: true },
      { id, isRevoked: true },
    ]);
  }

  find(secret: string, purposes: TokenPurpose[]): Promise<OneTimeToken | null> {
    const [hash, purpose] = [sha256(secret), In(purposes)];
    return this.db.findOneBy(OneTimeToken, [
      this.alive({ purpose, shownHash: hash }),
      this.alive({ purpose, mailedHash: hash }),
      this.alive({ purpose, earlierHashes: ArrayContains([hash]) }),
    ]);
  }

  /** Returns whether any was still alive. If callers race for a token, only one gets true. */
  async spend(tx: EntityManager, which: Which): Promise<boolean> {
    return Boolean((await tx.update(OneTimeToken, this.alive(which), { isSpent: true })).affected);
  }

  /** Ends all that a staff member's links give, used or not. Reactivating them revives none. */
  async revokeAllOf(tx: EntityManager, staffId: number): Promise<void> {
    for (const theirs of [{ issuedBy: staffId }, { presumedIssuer: staffId }]) {
      await tx.update(OneTimeToken, { ...theirs, isRevoked: false }, { isRevoked: true });
    }
  }

  alive(which: Which): Which {
    return { ...which, isSpent: false, isRevoked: false, expiresAt: MoreThan(this.clock.now()) };
  }

  /** A deactivation or a change of access level waits for this transaction, and so cannot miss its link. */
  private async holdAccount(tx: EntityManager, staffId: number, purpose: TokenPurpose) {
    const sql = 'SELECT role FROM staff WHERE id = $1 AND is_active FOR SHARE';
    const [issuer] = await tx.query<{ role: AccessLevel }[]>(sql, [staffId]);
    if (!issuer) throw new UnauthorizedException('Your account has been deactivated.');
    assertCan({ level: issuer.role }, purpose === 'portal' ? 'portal.manage' : 'team.manage');
  }
}
