import { Injectable } from '@nestjs/common';
import * as oauth from 'openid-client';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { SignInRefused } from './mailbox-errors.js';
import type { OAuthProviderName } from './mailbox.entity.js';
import { OAuthProviders } from './oauth-providers.js';

export const OAUTH_CALLBACK = '/api/admin/mailboxes/callback';

const TIMEOUT_SECONDS = 10;

export interface OAuthChecks {
  pkceCodeVerifier: string;
  expectedState: string;
}

export interface Tokens {
  accessToken: string;
  expiresAt: Date;
  /** Microsoft sends a new one with every refresh, and Google does not. */
  refreshToken?: string;
}

/** OAuth's code flow. No ID token is asked for: signing in to the mailbox proves whose it is. */
@Injectable()
export class MailboxOAuth {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly providers: OAuthProviders,
  ) {}

  async begin(
    name: OAuthProviderName,
    address: string,
  ): Promise<{ url: string; checks: OAuthChecks }> {
    const checks = {
      pkceCodeVerifier: oauth.randomPKCECodeVerifier(),
      expectedState: oauth.randomState(),
    };
    const url = oauth.buildAuthorizationUrl(this.clientOf(name), {
      ...this.providers[name].parameters,
      redirect_uri: this.config.publicUrl + OAUTH_CALLBACK,
      login_hint: address,
      code_challenge: await oauth.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
      state: checks.expectedState,
    });
    return { url: url.href, checks };
  }

  finish(name: OAuthProviderName, query: string, checks: OAuthChecks): Promise<Tokens> {
    const callback = new URL(this.config.publicUrl + OAUTH_CALLBACK + query);
    return this.tokensFrom(
      name,
      oauth.authorizationCodeGrant(this.clientOf(name), callback, checks),
    );
  }

  refresh(name: OAuthProviderName, refreshToken: string): Promise<Tokens> {
    return this.tokensFrom(name, oauth.refreshTokenGrant(this.clientOf(name), refreshToken));
  }

  /** Microsoft has no way to revoke one token. */
  async revoke(name: OAuthProviderName, refreshToken: string): Promise<void> {
    if (!this.providers[name].endpoints.revocation_endpoint) return;
    await oauth.tokenRevocation(this.clientOf(name), refreshToken);
  }

  private async tokensFrom(name: OAuthProviderName, call: Promise<oauth.TokenEndpointResponse>) {
    const { label } = this.providers[name];
    const tokens = await call.catch((error: unknown) => {
      const isRefusal =
        error instanceof oauth.AuthorizationResponseError ||
        (error instanceof oauth.ResponseBodyError && [400, 401].includes(error.status));
      if (!isRefusal) throw error;
      const words = [error.error, error.error_description?.slice(0, 300)].filter(Boolean);
      throw new SignInRefused(`${label} does not allow Firstday in (${words.join(': ')})`);
    });
    return {
      accessToken: tokens.access_token,
      expiresAt: this.clock.in((tokens.expires_in ?? 600) * 1_000),
      refreshToken: tokens.refresh_token,
    };
  }

  private clientOf(name: OAuthProviderName) {
    const { label, client, endpoints } = this.providers[name];
    if (!client) {
      const prefix = `${name.toUpperCase()}_MAIL_CLIENT`;
      throw new SignInRefused(
        `Signing in with ${label} is not set up. The operator sets ${prefix}_ID and ${prefix}_SECRET`,
      );
    }
    const configuration = new oauth.Configuration(endpoints, client.id, client.secret);
    configuration.timeout = TIMEOUT_SECONDS;
    if (new URL(endpoints.issuer).hostname === '127.0.0.1')
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Only a test's issuer is on loopback.
      oauth.allowInsecureRequests(configuration);
    return configuration;
  }
}
