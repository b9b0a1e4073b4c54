/** Xero's sign-in: consent, tokens that expire and rotate, and the connected organisations. */
import { randomUUID } from 'node:crypto';

const MINUTE = 60_000;

export const XERO_APP = { clientId: '0A1B2C3D4E5F', clientSecret: 'the-secret_of-the-app' };

const GRANULAR = /^(offline_access|accounting\.(contacts|invoices|payments|settings)(\.read)?)$/;

export class Identity {
  /** Every token ever given out, with its expiry and scopes. */
  tokens = new Map();
  refreshes = 0;
  private readonly codes = new Map();

  constructor(private readonly clock) {}

  /** Returns where the browser is sent back to. */
  consent({ response_type, client_id, redirect_uri, scope, state }, isAllowed = true) {
    const code = randomUUID();
    const scopes = scope.split(' ');
    this.codes.set(code, { redirect_uri, scopes });
    const error =
      (!isAllowed && 'access_denied') ||
      ((response_type !== 'code' || client_id !== XERO_APP.clientId) && 'unauthorized_client') ||
      (!scopes.every((one) => GRANULAR.test(one)) && 'invalid_scope');
    return `${redirect_uri}?${new URLSearchParams(error ? { error, state } : { code, state })}`;
  }

  grant(authorization, { grant_type, code, redirect_uri, refresh_token }) {
    if (!this.isApp(authorization)) return { status: 400, body: { error: 'invalid_client' } };
    let held;
    if (grant_type === 'authorization_code') {
      held = this.codes.get(code)?.redirect_uri === redirect_uri && this.codes.get(code);
      this.codes.delete(code);
    } else if ((held = this.find(refresh_token, 'refresh'))) {
      this.refreshes++;
      // One that has been used works for 30 minutes more, in case the reply was lost.
      held.endsAt = Math.min(held.endsAt, this.clock.in(30 * MINUTE));
    }
    if (!held) return { status: 400, body: { error: 'invalid_grant' } };
    const { scopes } = held;
    const body = {
      token_type: 'Bearer',
      expires_in: 1_800,
      access_token: this.issue('access', scopes, 30 * MINUTE),
      refresh_token: scopes.includes('offline_access')
        ? this.issue('refresh', scopes, 60 * 24 * 60 * MINUTE)
        : undefined,
    };
    return { status: 200, body };
  }

  revoke(authorization, { token }) {
    if (!this.isApp(authorization)) return { status: 400, body: { error: 'invalid_client' } };
    if (this.find(token, 'refresh')) this.expire('access', 'refresh');
    return { status: 200 };
  }

  expire(...kinds) {
    for (const token of this.tokens.values()) if (kinds.includes(token.kind)) token.endsAt = 0;
  }

  scopesOf(authorization = '') {
    return this.find(authorization.replace('Bearer ', ''), 'access')?.scopes;
  }

  private isApp(authorization) {
    return authorization === `Basic ${btoa(`${XERO_APP.clientId}:${XERO_APP.clientSecret}`)}`;
  }

  private find(token, kind) {
    const held = this.tokens.get(token);
    return held?.kind === kind && held.endsAt > this.clock.now() ? held : undefined;
  }

  private issue(kind, scopes, lifetime) {
    const token = randomUUID();
    this.tokens.set(token, { kind, scopes, endsAt: this.clock.in(lifetime) });
    return token;
  }
}
