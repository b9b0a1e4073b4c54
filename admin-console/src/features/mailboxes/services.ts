import type { MailboxDto } from '@firstday/backend/api';

type Servers = Pick<MailboxDto, 'imapHost' | 'imapPort' | 'smtpHost' | 'smtpPort'>;

interface Service {
  name: string;
  advice: string;
  /** Known ones are not asked for. */
  servers?: Servers;
}

const servers = (imapHost: string, smtpHost: string, smtpPort: number): Servers => ({
  imapHost,
  imapPort: 993,
  smtpHost,
  smtpPort,
});

/** The ways to connect. The first two are by OAuth. */
export const SERVICES = {
  google: { name: 'Google', advice: 'Google asks you to let Firstday read and send your mail.' },
  microsoft: {
    name: 'Microsoft 365 or Outlook',
    advice: 'Microsoft asks you to let Firstday read and send your mail.',
  },
  gmail: {
    name: 'Gmail, with an app password',
    advice: 'Turn on 2-Step Verification in your Google account, then make an app password there.',
    servers: servers('imap.gmail.com', 'smtp.gmail.com', 465),
  },
  fastmail: {
    name: 'Fastmail',
    advice: 'Make an app password in Fastmail’s settings, with access to mail.',
    servers: servers('imap.fastmail.com', 'smtp.fastmail.com', 465),
  },
  icloud: {
    name: 'iCloud',
    advice: 'Make an app-specific password in your Apple account.',
    servers: servers('imap.mail.me.com', 'smtp.mail.me.com', 587),
  },
  other: {
    name: 'Another provider (IMAP and SMTP)',
    advice: 'Your provider’s help pages list its servers. Use an app password if it offers them.',
  },
} satisfies Record<string, Service>;

export type ServiceName = keyof typeof SERVICES;

export const isOAuth = (service: string) => service === 'google' || service === 'microsoft';

export const serversOf = (service: ServiceName) => (SERVICES[service] as Service).servers;

export const serviceOf = ({ method, imapHost }: MailboxDto): ServiceName =>
  method === 'password'
    ? ((Object.keys(SERVICES) as ServiceName[]).find(
        (one) => serversOf(one)?.imapHost === imapHost,
      ) ?? 'other')
    : method;
