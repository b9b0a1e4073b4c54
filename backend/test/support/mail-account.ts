import { once } from 'node:events';
import hoodiecrow from 'hoodiecrow-imap';
import { MailServer } from './mail-server.ts';

const FOLDERS = {
  Sent: { 'special-use': '\\Sent' },
  Trash: { 'special-use': '\\Trash' },
  Junk: { 'special-use': '\\Junk' },
  Drafts: { 'special-use': '\\Drafts' },
  Clients: {},
};

/** One person's account at a mail provider: real IMAP and SMTP listeners on loopback. */
export class MailAccount {
  /** What both servers take. A test may change either. */
  login = { password: 'app password', xoauth2: { accessToken: 'none yet' } };
  /** All that clients have sent to the IMAP server. */
  commands = '';
  sockets = new Set();

  constructor(address) {
    this.address = address;
  }

  async start() {
    this.imap = hoodiecrow({
      plugins: ['ID', 'SASL-IR', 'XOAUTH2', 'SPECIAL-USE', 'NAMESPACE'],
      users: { [this.address]: this.login },
      storage: { INBOX: {}, '': { separator: '/', folders: structuredClone(FOLDERS) } },
    });
    this.imap.server.on('connection', (socket) => {
      this.sockets.add(socket.setNoDelay());
      socket.on('data', (chunk) => {
        this.commands += chunk;
        this.onCommand?.(String(chunk), socket);
      });
    });
    this.imap.listen(0, '127.0.0.1');
    await once(this.imap.server, 'listening');
    this.smtp = await new MailServer().start(
      ({ username, password, accessToken }) =>
        username === this.address &&
        (password === this.login.password || accessToken === this.login.xoauth2.accessToken),
    );
    this.servers = {
      imapHost: '127.0.0.1',
      imapPort: this.imap.server.address().port,
      smtpHost: '127.0.0.1',
      smtpPort: this.smtp.port,
    };
    return this;
  }

  /** The body that connects it. */
  get settings() {
    return { address: this.address, password: this.login.password, ...this.servers };
  }

  put(source, { folder = 'INBOX', at = new Date(), flags = [] } = {}) {
    this.imap.appendMessage(folder, flags, at, Buffer.from(source).toString('binary'));
  }

  /** Refuses every fetch that includes this UID. */
  damage(uid) {
    const fetch = this.imap.getCommandHandler('UID FETCH');
    this.imap.setCommandHandler('UID FETCH', (connection, parsed, data, done) => {
      if (!String(parsed.attributes[0].value).split(',').includes(String(uid)))
        return fetch(connection, parsed, data, done);
      const attributes = [{ type: 'TEXT', value: 'Some messages could not be fetched' }];
      connection.send({ tag: parsed.tag, command: 'NO', attributes }, 'FETCH FAILED', parsed, data);
      return done();
    });
  }

  /** As a server does when it rebuilds a folder: the same mail, under other UIDs. */
  renumber(path) {
    const folder = this.imap.getMailbox(path);
    folder.uidvalidity++;
    folder.messages.reverse().forEach((message, at) => (message.uid = at + 1));
    folder.uidnext = folder.messages.length + 1;
  }

  async stop() {
    for (const socket of this.sockets) socket.destroy();
    await new Promise((resolve) => this.imap.close(resolve));
    await this.smtp.stop();
  }
}

/** An email's source. A header that is null is left out. */
export function eml({ text = 'Hello', ...headers }) {
  const all = {
    To: 'owner@example.com',
    Subject: 'A question',
    Date: new Date().toUTCString(),
    'Message-ID': `<${crypto.randomUUID()}@example.com>`,
    ...headers,
  };
  const lines = Object.entries(all).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return [...lines, '', text].join('\n').replaceAll('\n', '\r\n');
}

/** Each part is its headers, a blank line and its body. */
export const multipart = (type, parts) => ({
  'MIME-Version': '1.0',
  'Content-Type': `multipart/${type}; boundary="part"`,
  text: `${parts.map((part) => `--part\n${part}\n`).join('')}--part--\n`,
});

export const filePart = (name, bytes, type = 'application/pdf') =>
  `Content-Type: ${type}\nContent-Disposition: attachment; filename="${name}"\nContent-Transfer-Encoding: base64\n\n${Buffer.from(bytes).toString('base64')}`;

export const deliveryReport = (action, address, messageId) =>
  eml({
    From: 'Mail Delivery System <mailer-daemon@mx.example.net>',
    Subject: 'Delivery Status Notification',
    'Auto-Submitted': 'auto-replied',
    ...multipart('report; report-type=delivery-status', [
      'Content-Type: text/plain\n\nThis is the mail system.',
      `Content-Type: message/delivery-status\n\nReporting-MTA: dns; mx.example.net\n\nFinal-Recipient: rfc822; ${address}\nAction: ${action}\nStatus: ${action === 'failed' ? '5.1.1' : '4.4.1'}\nDiagnostic-Code: smtp; 550 5.1.1 No such\n user here\n`,
      `Content-Type: text/rfc822-headers\n\nTo: ${address}\nMessage-ID: ${messageId}\n`,
    ]),
  });
