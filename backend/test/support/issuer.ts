import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

const CLIENT = { id: 'firstday', secret: 'issuer-secret' };

/** An OpenID Connect provider on loopback. It signs in whoever `claims` says, and insists on PKCE. */
export class Issuer {
  claims = {};
  userInfo = {};
  signsWithAnotherKey = false;
  /** What discovery lists, and the one way in which the client may present its secret. */
  listedMethods;
  clientMethod = 'client_secret_basic';
  grants = new Map();

  async start() {
    this.keys = await generateKeyPair('RS256');
    this.server = createServer(async (request, response) => {
      const url = new URL(request.url, this.url);
      if (url.pathname === '/authorize') return this.authorize(url.searchParams, response);
      const form = new URLSearchParams(await text(request));
      const body = await this.answer(url.pathname, form, request.headers);
      response
        .writeHead(body.error ? 400 : 200, { 'content-type': 'application/json' })
        .end(JSON.stringify(body));
    }).listen(0, '127.0.0.1');
    await once(this.server, 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    this.env = {
      OIDC_ISSUER: this.url,
      OIDC_CLIENT_ID: CLIENT.id,
      OIDC_CLIENT_SECRET: CLIENT.secret,
    };
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  authorize(query, response) {
    const code = randomUUID();
    this.grants.set(code, Object.fromEntries(query));
    const back = new URLSearchParams({ code, state: query.get('state') });
    response.writeHead(302, { location: `${query.get('redirect_uri')}?${back}` }).end();
  }

  async answer(path, form, headers) {
    if (path === '/token') return this.token(form, headers);
    if (path === '/userinfo') return { sub: 'someone', ...this.userInfo };
    if (path === '/keys') return { keys: [await exportJWK(this.keys.publicKey)] };
    return {
      issuer: this.url,
      authorization_endpoint: `${this.url}/authorize`,
      token_endpoint: `${this.url}/token`,
      userinfo_endpoint: `${this.url}/userinfo`,
      jwks_uri: `${this.url}/keys`,
      token_endpoint_auth_methods_supported: this.listedMethods,
    };
  }

  async token(form, { authorization = '' }) {
    const secret =
      this.clientMethod === 'client_secret_post'
        ? form.get('client_secret')
        : decodeURIComponent(atob(authorization.replace('Basic ', '')).split(':').at(-1));
    if (secret !== CLIENT.secret) return { error: 'invalid_client' };
    const grant = this.grants.get(form.get('code'));
    this.grants.delete(form.get('code'));
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const isSound =
      grant?.code_challenge === challenge && grant.redirect_uri === form.get('redirect_uri');
    if (!isSound) return { error: 'invalid_grant' };

    const iat = Math.floor(Date.now() / 1_000);
    const standard = {
      iss: this.url,
      aud: CLIENT.id,
      sub: 'someone',
      iat,
      exp: iat + 300,
      nonce: grant.nonce,
    };
    const { privateKey } = this.signsWithAnotherKey ? await generateKeyPair('RS256') : this.keys;
    const idToken = await new SignJWT({ ...standard, ...this.claims })
      .setProtectedHeader({ alg: 'RS256' })
      .sign(privateKey);
    return { access_token: 'access', token_type: 'Bearer', id_token: idToken };
  }
}
