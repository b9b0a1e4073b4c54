import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, LessThan, Or } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { Encryption } from '../../../platform/database/encryption.js';
import { MINUTE } from '../../../shared/dates.js';
import { findConnection, XeroConnection } from './connection.entity.js';
import { Disconnected } from './failures.js';
import { CALL_SECONDS } from './xero-http.js';
import { type Tokens, XeroOAuth } from './xero-oauth.js';

/** Longer than a call can take, so it runs out only if its process has died. */
const LEASE = (CALL_SECONDS + 10) * 1_000;

/**
 * Each refresh replaces the refresh token, so one process at a time does it, under a lease. If the
 * new token is lost, the stored one is used again: Xero takes it for 30 minutes more.
 */
@Injectable()
export class TokenKeeper {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly encryption: Encryption,
    private readonly oauth: XeroOAuth,
  ) {}

  /** Returns an access token that is in date, and is not the one that Xero has just `rejected`. */
  async accessToken(rejected?: string): Promise<string> {
    for (;;) {
      const connection = await findConnection(this.db);
      const { clientSecret, refreshToken, accessToken } = connection ?? {};
      if (!connection || !clientSecret || !refreshToken || !accessToken) throw new Disconnected();
      const token = this.encryption.decrypt(accessToken);
      if (token !== rejected && connection.accessExpiresAt > this.clock.in(MINUTE)) return token;

      const renewed = await this.refresh(connection.clientId, clientSecret, refreshToken);
      if (renewed) return renewed;
      await sleep(100);
    }
  }

  encrypted({ accessToken, refreshToken, accessExpiresAt }: Tokens) {
    return {
      accessToken: this.encryption.encrypt(accessToken),
      refreshToken: this.encryption.encrypt(refreshToken),
      accessExpiresAt,
      refreshingUntil: null,
    };
  }

  /** Returns nothing if another process has the lease, or the tokens were replaced meanwhile. */
  private async refresh(clientId: string, clientSecret: string, refreshToken: string) {
    const lease = await this.db.update(
      XeroConnection,
      { refreshToken, refreshingUntil: Or(IsNull(), LessThan(this.clock.now())) },
      { refreshingUntil: this.clock.in(LEASE) },
    );
    if (!lease.affected) return undefined;
    try {
      const app = { clientId, clientSecret: this.encryption.decrypt(clientSecret) };
      const tokens = await this.oauth.refresh(app, this.encryption.decrypt(refreshToken));
      const stored = await this.db.update(XeroConnection, { refreshToken }, this.encrypted(tokens));
      return stored.affected ? tokens.accessToken : undefined;
    } catch (error) {
      const freed = await this.db.update(
        XeroConnection,
        { refreshToken },
        { refreshingUntil: null },
      );
      if (freed.affected) throw error;
      return undefined;
    }
  }
}
