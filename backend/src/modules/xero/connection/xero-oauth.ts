import { Injectable } from '@nestjs/common';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { excerpt } from '../../../shared/text.js';
import type { Organisation } from './connection.entity.js';
import { AccessRefused, Unavailable } from './failures.js';
import { XeroHttp } from './xero-http.js';

/** Granular ones, as an app made since March 2026 cannot have `accounting.transactions`. */
const SCOPES = [
  'offline_access',
  'accounting.contacts',
  'accounting.invoices',
  'accounting.payments.read',
  'accounting.settings.read',
];

const REFUSALS = new Map([
  ['invalid_client', 'Xero does not accept the client id and secret.'],
  ['invalid_grant', 'Xero’s permission has lapsed or been withdrawn.'],
]);

export interface XeroApp {
  clientId: string;
  clientSecret: string;
}

export interface Tokens {
  accessToken: string;
  refreshToken: string;
  accessExpiresAt: Date;
}

interface TokenReply {
  access_token?: string;
  refresh_token?: string;
  expires_in?: number;
  error?: unknown;
}

/** OAuth's code flow. It does not use openid-client, which puts no limit on an answer's size. */
@Injectable()
export class XeroOAuth {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly http: XeroHttp,
  ) {}

  get redirectUri(): string {
    return `${this.config.publicUrl}/api/admin/xero/callback`;
  }

  consentUrl(clientId: string, state: string): string {
    return this.http.urlOf('login', '/identity/connect/authorize', {
      response_type: 'code',
      client_id: clientId,
      redirect_uri: this.redirectUri,
      scope: SCOPES.join(' '),
      state,
    }).href;
  }

  exchange(app: XeroApp, code: string): Promise<Tokens> {
    return this.grant(app, {
      grant_type: 'authorization_code',
      code,
      redirect_uri: this.redirectUri,
    });
  }

  refresh(app: XeroApp, refreshToken: string): Promise<Tokens> {
    return this.grant(app, { grant_type: 'refresh_token', refresh_token: refreshToken });
  }

  /** Returns whether Xero confirmed it. */
  revoke(app: XeroApp, token: string): Promise<boolean> {
    return this.post(app, '/connect/revocation', { token }).then(
      ({ status }) => status === 200,
      () => false,
    );
  }

  async organisations(accessToken: string): Promise<Organisation[]> {
    const { status, body } = await this.http.send(this.http.urlOf('api', '/connections'), {
      method: 'GET',
      headers: { authorization: `Bearer ${accessToken}` },
    });
    if (status !== 200 || !Array.isArray(body))
      throw new Unavailable(`Xero did not list your organisations (status ${status}).`);
    return (body as Record<'tenantId' | 'tenantType' | 'tenantName', string>[])
      .filter(({ tenantType }) => tenantType === 'ORGANISATION')
      .map(({ tenantId, tenantName }) => ({ tenantId, name: tenantName }));
  }

  private async grant(app: XeroApp, form: Record<string, string>): Promise<Tokens> {
    const { status, body } = await this.post(app, '/connect/token', form);
    const { access_token, refresh_token, expires_in = 1_800, error } = (body ?? {}) as TokenReply;
    if ([400, 401].includes(status) && typeof error === 'string')
      throw new AccessRefused(
        REFUSALS.get(error) ?? `Xero refused the sign-in (${excerpt(error)}).`,
      );
    if (status !== 200 || !access_token || !refresh_token)
      throw new Unavailable(`Xero’s sign-in service gave no token (status ${status}).`);
    return {
      accessToken: access_token,
      refreshToken: refresh_token,
      accessExpiresAt: this.clock.in(expires_in * 1_000),
    };
  }

  private post({ clientId, clientSecret }: XeroApp, path: string, form: Record<string, string>) {
    return this.http.send(this.http.urlOf('identity', path), {
      method: 'POST',
      headers: {
        authorization: `Basic ${Buffer.from(`${clientId}:${clientSecret}`).toString('base64')}`,
        'content-type': 'application/x-www-form-urlencoded',
      },
      body: new URLSearchParams(form).toString(),
    });
  }
}
