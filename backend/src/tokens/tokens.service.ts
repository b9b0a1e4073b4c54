import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, In, MoreThan } from 'typeorm';
import { Clock } from '../common/clock.js';
import { sha256 } from '../common/hashing.js';
import { OneTimeToken, type TokenPurpose } from './one-time-token.entity.js';

type Grant = Pick<OneTimeToken, 'purpose'> &
  Partial<Pick<OneTimeToken, 'email' | 'issuedBy' | 'clientCompanyId'>>;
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
    const changes = { mailedHash: sha256(secret) };
    const { affected } = await this.db.update(OneTimeToken, this.alive({ id }), changes);
    return affected ? secret : undefined;
  }

  find(secret: string, purposes: TokenPurpose[]): Promise<OneTimeToken | null> {
    const [hash, purpose] = [sha256(secret), In(purposes)];
    return this.db.findOneBy(OneTimeToken, [
      this.alive({ purpose, shownHash: hash }),
      this.alive({ purpose, mailedHash: hash }),
    ]);
  }

  /** Answers whether any was still alive. Of those who race for one, only one is told so. */
  async spend(tx: EntityManager, which: Which): Promise<boolean> {
    return Boolean((await tx.update(OneTimeToken, this.alive(which), { isSpent: true })).affected);
  }

  alive(which: Which): Which {
    return { ...which, isSpent: false, expiresAt: MoreThan(this.clock.now()) };
  }
}
