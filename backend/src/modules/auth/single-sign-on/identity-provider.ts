import { Injectable } from '@nestjs/common';
import * as oidc from 'openid-client';
import { Config } from '../../../platform/config/config.js';
import { messageOf } from '../../../platform/config/startup-error.js';

export const CALLBACK_PATH = '/api/login/callback';

const TIMEOUT_SECONDS = 10;

/** What ties the provider's response to the browser that asked. It waits in that browser's session. */
export interface Checks {
  pkceCodeVerifier: string;
  expectedState: string;
  expectedNonce: string;
}

/** The address that the provider vouches for, or why there is none. */
export type Identity = { email: string } | { refusal: string };

/** Microsoft sends its flag as "1" to some applications, and others send theirs as "true". */
const isTrue = (claim: unknown) =>
  typeof claim === 'string' ? /^(true|1)$/i.test(claim) : claim === true || claim === 1;

/** In the provider's own words, if it gave any. */
export function reasonOf(error: unknown): string {
  if (error instanceof oidc.ResponseBodyError || error instanceof oidc.AuthorizationResponseError) {
    const words = [error.error, error.error_description].filter(Boolean).join(': ');
    return `the provider answered ${words.slice(0, 300)}`;
  }
  if (isClientRefused(error)) return 'the provider refused OIDC_CLIENT_ID or OIDC_CLIENT_SECRET';
  const hasCause = error instanceof Error && error.cause instanceof Error;
  return hasCause ? `${error.message}: ${messageOf(error.cause)}` : messageOf(error);
}

const isClientRefused = (error: unknown) =>
  error instanceof oidc.WWWAuthenticateChallengeError ||
  (error instanceof oidc.ResponseBodyError &&
    (error.status === 401 || error.error === 'invalid_client'));

/** OpenID Connect's code flow. */
@Injectable()
export class IdentityProvider {
  private discovered?: [preferred: oidc.Configuration, fallback: oidc.Configuration];

  constructor(private readonly config: Config) {}

  async begin(): Promise<{ url: string; checks: Checks }> {
    const checks = {
      pkceCodeVerifier: oidc.randomPKCECodeVerifier(),
      expectedState: oidc.randomState(),
      expectedNonce: oidc.randomNonce(),
    };
    const [provider] = await this.discover();
    const url = oidc.buildAuthorizationUrl(provider, {
      redirect_uri: this.config.publicUrl + CALLBACK_PATH,
      scope: 'openid email',
      code_challenge: await oidc.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
      state: checks.expectedState,
      nonce: checks.expectedNonce,
    });
    return { url: url.href, checks };
  }

  /** It throws if the provider's response is not sound. */
  async identify(query: string, checks: Checks): Promise<Identity> {
    const [provider, fallback] = await this.discover();
    const callback = new URL(this.config.publicUrl + CALLBACK_PATH + query);
    const tokens = await oidc
      .authorizationCodeGrant(provider, callback, checks)
      .catch((error: unknown) => {
        if (!isClientRefused(error)) throw error;
        return oidc.authorizationCodeGrant(fallback, callback, checks);
      });
    const idToken = tokens.claims();
    if (!idToken) return { refusal: 'the provider sent no ID token' };
    const claims = idToken.email
      ? idToken
      : await oidc.fetchUserInfo(provider, tokens.access_token, idToken.sub);
    if (typeof claims.email !== 'string') return { refusal: 'the provider sent no email claim' };
    // Microsoft says the same thing with a claim of its own.
    return isTrue(claims.email_verified) || isTrue(claims.xms_edov)
      ? { email: claims.email.toLowerCase() }
      : { refusal: 'the address is not verified: neither email_verified nor xms_edov is true' };
  }

  /** On first use, so that a provider that is down does not stop Firstday from starting. */
  private async discover() {
    if (this.discovered) return this.discovered;
    if (!this.config.oidc) throw new Error('OIDC_ISSUER is not set.');
    const { issuer, clientId, clientSecret } = this.config.oidc;
    const execute = [oidc.enableNonRepudiationChecks];
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Config allows plain HTTP on loopback only.
    if (issuer.startsWith('http:')) execute.push(oidc.allowInsecureRequests);
    const options = { execute, timeout: TIMEOUT_SECONDS };
    const found = await oidc.discovery(new URL(issuer), clientId, undefined, undefined, options);
    const metadata = found.serverMetadata();

    function configure(authentication: oidc.ClientAuth) {
      const provider = new oidc.Configuration(metadata, clientId, clientSecret, authentication);
      provider.timeout = TIMEOUT_SECONDS;
      for (const apply of execute) apply(provider);
      return provider;
    }
    const basic = configure(oidc.ClientSecretBasic(clientSecret));
    const post = configure(oidc.ClientSecretPost(clientSecret));
    // Basic is the standard's default. A provider that takes both may still hold each client to one.
    const takesPost =
      metadata.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    this.discovered = takesPost ? [post, basic] : [basic, post];
    return this.discovered;
  }
}
