import { Injectable } from '@nestjs/common';
import * as oidc from 'openid-client';
import { Config } from '../../common/config.js';

export const CALLBACK_PATH = '/api/login/callback';

/** What ties the provider's answer to the browser that asked. It waits in that browser's session. */
export interface Checks {
  pkceCodeVerifier: string;
  expectedState: string;
  expectedNonce: string;
}

/** OpenID Connect's code flow. */
@Injectable()
export class IdentityProvider {
  private discovered?: oidc.Configuration;

  constructor(private readonly config: Config) {}

  async begin(): Promise<{ url: string; checks: Checks }> {
    const checks = {
      pkceCodeVerifier: oidc.randomPKCECodeVerifier(),
      expectedState: oidc.randomState(),
      expectedNonce: oidc.randomNonce(),
    };
    const url = oidc.buildAuthorizationUrl(await this.discover(), {
      redirect_uri: this.config.publicUrl + CALLBACK_PATH,
      scope: 'openid email',
      code_challenge: await oidc.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
      state: checks.expectedState,
      nonce: checks.expectedNonce,
    });
    return { url: url.href, checks };
  }

  /** The address that the provider vouches for, if any. It throws if the answer is not sound. */
  async verifiedEmail(query: string, checks: Checks): Promise<string | undefined> {
    const provider = await this.discover();
    const callback = new URL(this.config.publicUrl + CALLBACK_PATH + query);
    const tokens = await oidc.authorizationCodeGrant(provider, callback, checks);
    const idToken = tokens.claims();
    if (!idToken) return undefined;
    const claims = idToken.email
      ? idToken
      : await oidc.fetchUserInfo(provider, tokens.access_token, idToken.sub);
    // Microsoft says the same thing with a claim of its own.
    const isVerified = claims.email_verified === true || claims.xms_edov === true;
    return isVerified && typeof claims.email === 'string' ? claims.email.toLowerCase() : undefined;
  }

  /** On first use, so that a provider that is down does not stop Firstday from starting. */
  private async discover(): Promise<oidc.Configuration> {
    if (!this.config.oidc) throw new Error('OIDC_ISSUER is not set.');
    const { issuer, clientId, clientSecret } = this.config.oidc;
    const execute = [oidc.enableNonRepudiationChecks];
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Config allows plain HTTP on loopback only.
    if (issuer.startsWith('http:')) execute.push(oidc.allowInsecureRequests);
    this.discovered ??= await oidc.discovery(new URL(issuer), clientId, clientSecret, undefined, {
      execute,
      timeout: 10,
    });
    return this.discovered;
  }
}
