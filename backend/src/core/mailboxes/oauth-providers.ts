import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';
import type { MailServers, OAuthProviderName } from './mailbox.entity.js';

export interface OAuthProvider {
  label: string;
  /** Undefined until the operator has registered Firstday with the provider. */
  client?: { id: string; secret: string };
  endpoints: {
    issuer: string;
    authorization_endpoint: string;
    token_endpoint: string;
    revocation_endpoint?: string;
  };
  parameters: Record<string, string>;
  servers: MailServers;
}

@Injectable()
export class OAuthProviders implements Record<OAuthProviderName, OAuthProvider> {
  readonly google: OAuthProvider;
  readonly microsoft: OAuthProvider;

  constructor({ googleMail, microsoftMail }: Config) {
    this.google = {
      label: 'Google',
      client: googleMail,
      endpoints: {
        issuer: 'https://accounts.google.com',
        authorization_endpoint: 'https://accounts.google.com/o/oauth2/v2/auth',
        token_endpoint: 'https://oauth2.googleapis.com/token',
        revocation_endpoint: 'https://oauth2.googleapis.com/revoke',
      },
      // Google gives a refresh token only with offline access and a fresh consent.
      parameters: { scope: 'https://mail.google.com/', access_type: 'offline', prompt: 'consent' },
      servers: {
        imapHost: 'imap.gmail.com',
        imapPort: 993,
        smtpHost: 'smtp.gmail.com',
        smtpPort: 465,
      },
    };
    const tenant = `https://login.microsoftonline.com/${microsoftMail?.tenant ?? 'common'}`;
    this.microsoft = {
      label: 'Microsoft',
      client: microsoftMail,
      endpoints: {
        issuer: `${tenant}/v2.0`,
        authorization_endpoint: `${tenant}/oauth2/v2.0/authorize`,
        token_endpoint: `${tenant}/oauth2/v2.0/token`,
      },
      parameters: {
        scope:
          'offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send',
      },
      servers: {
        imapHost: 'outlook.office365.com',
        imapPort: 993,
        smtpHost: 'smtp.office365.com',
        smtpPort: 587,
      },
    };
  }
}
