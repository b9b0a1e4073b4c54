import { isIP } from 'node:net';
import { Injectable } from '@nestjs/common';
import type { ImapFlow } from 'imapflow';
import { createTransport } from 'nodemailer';
import { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { Encryption } from '../../platform/database/encryption.js';
import { resolveHost } from '../../platform/net/public-address.js';
import { MINUTE } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import { isSignInRefused, SignInRefused } from './mailbox-errors.js';
import { MailboxOAuth, type Tokens } from './mailbox-oauth.js';
import { type Account, Mailbox } from './mailbox.entity.js';

export type Transport = ReturnType<typeof createTransport>;

export const MAIL_TIMEOUTS = {
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 30_000,
};

/** Every other port starts in plain text, and is upgraded with STARTTLS. */
const TLS_PORTS = [993, 465];

/** Messages are read in pieces, so only a broken server sends this much at once. */
const LARGEST_RESPONSE = LIMITS.messageMegabytes * 1_000_000;

type Credentials = { user: string } & ({ pass: string } | { accessToken: string });

/** Signs in to a mailbox's servers. */
@Injectable()
export class MailboxAccess {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly encryption: Encryption,
    private readonly oauth: MailboxOAuth,
  ) {}

  /** `signal` closes the connection, which makes `work` throw. */
  async withImap<T>(
    account: Account,
    signal: AbortSignal,
    work: (imap: ImapFlow) => Promise<T>,
  ): Promise<T> {
    const { ImapFlow } = await import('imapflow');
    const { isPublic, ...server } = await this.serverOf(account.imapHost, account.imapPort);
    let imap: ImapFlow | undefined;
    const close = () => imap?.close();
    signal.addEventListener('abort', close);
    try {
      const signedIn = await this.signIn(account, async (auth) => {
        close();
        signal.throwIfAborted();
        const client = new ImapFlow({
          ...server,
          auth,
          doSTARTTLS: isPublic && !server.secure ? true : undefined,
          disableAutoIdle: true,
          logger: false,
          clientInfo: { name: 'Firstday' },
          maxLiteralSize: LARGEST_RESPONSE,
          maxResponseSize: LARGEST_RESPONSE + 1_000_000,
        });
        // The command that was waiting throws too.
        client.on('error', () => undefined);
        imap = client;
        await client.connect();
        return client;
      });
      const result = await work(signedIn);
      await signedIn.logout().catch(() => undefined);
      return result;
    } finally {
      signal.removeEventListener('abort', close);
      close();
    }
  }

  async withSmtp<T>(account: Account, work: (smtp: Transport) => Promise<T>): Promise<T> {
    const { isPublic, ...server } = await this.serverOf(account.smtpHost, account.smtpPort);
    return this.signIn(account, async (credentials) => {
      const auth =
        'pass' in credentials ? credentials : { type: 'OAuth2' as const, ...credentials };
      const smtp = createTransport({ ...server, auth, requireTLS: isPublic });
      try {
        return await work(smtp);
      } finally {
        smtp.close();
      }
    });
  }

  encrypted({ accessToken, expiresAt, refreshToken }: Tokens) {
    return {
      accessToken: this.encryption.encrypt(accessToken),
      accessExpiresAt: expiresAt,
      ...(refreshToken && { secret: this.encryption.encrypt(refreshToken) }),
    };
  }

  /** Only on a private network, which the operator has allowed, may a password travel unencrypted. */
  private async serverOf(name: string, port: number) {
    const { address, isPublic } = await resolveHost(name, this.config.allowsPrivateUrls);
    const servername = isIP(name) ? undefined : name;
    const secure = TLS_PORTS.includes(port);
    return { host: address, port, secure, servername, isPublic, ...MAIL_TIMEOUTS };
  }

  private async signIn<T>(account: Account, attempt: (auth: Credentials) => Promise<T>) {
    const { method, username: user, accessToken, accessExpiresAt } = account;
    const secret = this.encryption.decrypt(account.secret);
    if (method === 'password') return attempt({ user, pass: secret });
    if (accessToken && accessExpiresAt && accessExpiresAt > this.clock.in(MINUTE)) {
      try {
        return await attempt({ user, accessToken: this.encryption.decrypt(accessToken) });
      } catch (error) {
        // A token can be withdrawn before its time. Refreshing it shows whether access has been.
        if (!isSignInRefused(error) || error instanceof SignInRefused || !account.id) throw error;
      }
    }
    const tokens = await this.oauth.refresh(method, secret);
    const fresh = this.encrypted(tokens);
    // Not if the mailbox has been connected afresh meanwhile.
    if (account.id)
      await this.db.update(Mailbox, { id: account.id, secret: account.secret }, fresh);
    Object.assign(account, fresh);
    return attempt({ user, accessToken: tokens.accessToken });
  }
}
