import { randomUUID } from 'node:crypto';
import { Issuer } from './issuer.js';

/** An OAuth issuer for a mail account. Like Microsoft's, it replaces the refresh token at each use. */
export class TokenIssuer extends Issuer {
  clientMethod = 'client_secret_post';
  refreshes = 0;
  revoked = [];

  constructor(account) {
    super();
    this.account = account;
  }

  get provider() {
    return {
      client: { id: this.env.OIDC_CLIENT_ID, secret: this.env.OIDC_CLIENT_SECRET },
      endpoints: {
        issuer: this.url,
        authorization_endpoint: `${this.url}/authorize`,
        token_endpoint: `${this.url}/token`,
        revocation_endpoint: `${this.url}/revoke`,
      },
      servers: this.account.servers,
    };
  }

  withdrawAccess() {
    this.refreshToken = undefined;
    this.account.login.xoauth2.accessToken = 'withdrawn';
  }

  async answer(path, form, headers) {
    if (path !== '/revoke') return super.answer(path, form, headers);
    this.revoked.push(form.get('token'));
    return {};
  }

  async token(form, headers) {
    if (form.get('grant_type') === 'refresh_token') {
      if (form.get('refresh_token') !== this.refreshToken)
        return { error: 'invalid_grant', error_description: 'Token has been expired or revoked.' };
      this.refreshes++;
    } else {
      const { error } = await super.token(form, headers);
      if (error) return { error };
    }
    this.refreshToken = `refresh-${randomUUID()}`;
    this.account.login.xoauth2.accessToken = `access-${randomUUID()}`;
    return {
      token_type: 'Bearer',
      access_token: this.account.login.xoauth2.accessToken,
      refresh_token: this.refreshToken,
      expires_in: 3_600,
    };
  }
}
