import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Encryption } from '../../platform/database/encryption.js';
import { MailboxAccess } from './mailbox-access.js';
import { MailboxHealth } from './mailbox-health.js';
import { MailboxOAuth } from './mailbox-oauth.js';
import { Mailbox } from './mailbox.entity.js';
import { OAuthProviders } from './oauth-providers.js';

const PROVIDERS = [Encryption, MailboxAccess, MailboxHealth, MailboxOAuth, OAuthProviders];

@Module({
  imports: [TypeOrmModule.forFeature([Mailbox])],
  providers: PROVIDERS,
  exports: PROVIDERS,
})
export class MailboxAccessModule {}
