import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../core/access/actor.js';
import { MailboxAccess } from '../../core/mailboxes/mailbox-access.js';
import { isSignInRefused, reasonOf } from '../../core/mailboxes/mailbox-errors.js';
import { MailboxOAuth, type OAuthChecks } from '../../core/mailboxes/mailbox-oauth.js';
import type { Account } from '../../core/mailboxes/mailbox.entity.js';
import { OAuthProviders } from '../../core/mailboxes/oauth-providers.js';
import { Encryption } from '../../platform/database/encryption.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { AuthoriseMailboxDto, ConnectMailboxDto } from './mailbox.dto.js';
import { MailboxesService, type Owner } from './mailboxes.service.js';

export type PendingAuthorisation = AuthoriseMailboxDto & { owner: Owner; checks: OAuthChecks };

const TIME_ALLOWED = 20_000;

/** Connects a mailbox, once both of its servers have accepted the sign-in. */
@Injectable()
export class ConnectingService {
  constructor(
    private readonly access: MailboxAccess,
    private readonly encryption: Encryption,
    private readonly mailboxes: MailboxesService,
    private readonly oauth: MailboxOAuth,
    private readonly providers: OAuthProviders,
  ) {}

  async withPassword(
    owner: Owner,
    { password, username, ...input }: ConnectMailboxDto,
    staff: StaffActor,
  ) {
    await this.mailboxes.assertFree(input.address, owner);
    const account = {
      ...input,
      method: 'password' as const,
      username: username ?? input.address,
      secret: this.encryption.encrypt(password),
      accessToken: null,
      accessExpiresAt: null,
    };
    await this.prove(account);
    await this.mailboxes.save(owner, account, staff);
  }

  async beginOAuth(owner: Owner, { provider, address }: AuthoriseMailboxDto) {
    await this.mailboxes.assertFree(address, owner);
    const { url, checks } = await this.oauth.begin(provider, address).catch((error: unknown) => {
      throw new FieldErrors({ provider: reasonOf(error) });
    });
    return { url, pending: { provider, address, owner, checks } satisfies PendingAuthorisation };
  }

  async finishOAuth(
    { provider, address, owner, checks }: PendingAuthorisation,
    query: string,
    staff: StaffActor,
  ) {
    const { label, servers } = this.providers[provider];
    const { secret, ...tokens } = this.access.encrypted(
      await this.oauth.finish(provider, query, checks),
    );
    if (!secret) throw new Error(`${label} gave no lasting access`);
    const account = { ...servers, ...tokens, secret, address, username: address, method: provider };
    await this.prove(account);
    await this.mailboxes.save(owner, account, staff);
  }

  private async prove(account: Account) {
    const refusal = (what: string, host: 'imapHost' | 'smtpHost') => (error: unknown) => {
      const field = isSignInRefused(error) ? 'password' : host;
      throw new FieldErrors({
        [field]: `Firstday could not ${what} through ${account[host]}. ${reasonOf(error)}`,
      });
    };
    await this.access
      .withImap(account, AbortSignal.timeout(TIME_ALLOWED), (imap) =>
        imap.mailboxOpen('INBOX', { readOnly: true }),
      )
      .catch(refusal('read mail', 'imapHost'));
    await this.access
      .withSmtp(account, (smtp) => smtp.verify())
      .catch(refusal('send mail', 'smtpHost'));
  }
}
