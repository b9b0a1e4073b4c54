import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { Encryption } from '../../../platform/database/encryption.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { excerpt } from '../../../shared/text.js';
import { SyncQueue } from '../sync/sync-queue.js';
import { ChoicesService, NO_CHOICES } from './choices.service.js';
import { WELL } from './connection-health.js';
import type { ConnectXeroDto } from './connection.dto.js';
import {
  findConnection,
  lockConnection,
  THE_CONNECTION,
  XeroConnection,
} from './connection.entity.js';
import { AccessRefused } from './failures.js';
import { TokenKeeper } from './token-keeper.js';
import { XeroOAuth } from './xero-oauth.js';

/** Kept in the session, so that a working connection stands until another has been made. */
export interface PendingConsent {
  state: string;
  clientId: string;
  /** Encrypted. */
  clientSecret: string;
}

@Injectable()
export class ConnectingService {
  constructor(
    private readonly db: EntityManager,
    private readonly choices: ChoicesService,
    private readonly clock: Clock,
    private readonly encryption: Encryption,
    private readonly events: EventBus,
    private readonly oauth: XeroOAuth,
    private readonly queue: SyncQueue,
    private readonly tokens: TokenKeeper,
  ) {}

  async begin({ clientId, clientSecret: typed }: ConnectXeroDto) {
    const held = await findConnection(this.db);
    const clientSecret = typed
      ? this.encryption.encrypt(typed)
      : held?.clientId === clientId && held.clientSecret;
    if (!clientSecret) throw new FieldErrors({ clientSecret: 'Client secret is required' });
    const state = randomBytes(32).toString('base64url');
    const pending: PendingConsent = { state, clientId, clientSecret };
    return { url: this.oauth.consentUrl(clientId, state), pending };
  }

  /** The caller has checked the state. */
  async finish(pending: PendingConsent, answer: URLSearchParams, actor: Actor): Promise<void> {
    const code = answer.get('code');
    if (!code) throw new AccessRefused(reasonForNoCode(answer.get('error')));
    const tokens = await this.oauth.exchange(this.appOf(pending), code);
    const organisations = await this.oauth.organisations(tokens.accessToken);
    if (organisations.length === 0) throw new AccessRefused('No organisation was chosen in Xero.');

    const tenantId = await inTransaction(this.db, async (tx) => {
      const before = await lockConnection(tx);
      const isSame = organisations.some((one) => one.tenantId === before?.tenantId);
      const only = organisations.length === 1 ? organisations[0] : undefined;
      const values = {
        ...WELL,
        ...(!isSame && { ...NO_CHOICES, tenantId: only?.tenantId ?? null }),
        ...this.tokens.encrypted(tokens),
        id: THE_CONNECTION,
        clientId: pending.clientId,
        clientSecret: pending.clientSecret,
        organisations,
        lastSuccessAt: this.clock.now(),
        nextPollAt: null,
      };
      await tx.upsert(XeroConnection, values, ['id']);
      await this.events.publish(tx, { type: 'xero.connected', actor });
      if (only && !isSame)
        await this.events.publish(tx, { type: 'xero.organisation_chosen', actor, data: only });
      await this.queue.resume(tx);
      return isSame ? before?.tenantId : only?.tenantId;
    });
    // The connection stands either way. Settings shows the failure, and offers to read them again.
    if (tenantId) await this.choices.readAccounts().catch(() => undefined);
  }

  /** Returns whether Xero confirmed that it has withdrawn the permission too. */
  async disconnect(actor: Actor): Promise<boolean> {
    const held = await inTransaction(this.db, async (tx) => {
      const { clientId, clientSecret, refreshToken } = (await lockConnection(tx)) ?? {};
      if (!clientId || !clientSecret || !refreshToken) return undefined;
      const secrets = { clientSecret: null, refreshToken: null, accessToken: null };
      await tx.update(XeroConnection, THE_CONNECTION, { ...secrets, ...WELL });
      await this.events.publish(tx, { type: 'xero.disconnected', actor });
      return { clientId, clientSecret, refreshToken };
    });
    return !held || this.oauth.revoke(this.appOf(held), this.encryption.decrypt(held.refreshToken));
  }

  private appOf({ clientId, clientSecret }: Omit<PendingConsent, 'state'>) {
    return { clientId, clientSecret: this.encryption.decrypt(clientSecret) };
  }
}

const reasonForNoCode = (error: string | null) =>
  error === 'access_denied'
    ? 'Access was not allowed in Xero.'
    : `Xero refused the request (${excerpt(error?.replace(/\W/g, '') ?? 'no code')}).`;
