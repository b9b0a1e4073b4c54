import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** It offers no TLS, so it has no use for the certificate that the library would load. */
class PlainServer extends SMTPServer {
  updateSecureContext() {}
}

/** A real SMTP listener on loopback, which can be taken down or told to refuse an address. */
export class MailServer {
  messages = [];
  refusals = new Map();
  /** While set, every message is refused: `{ stage: 'from' | 'to' | 'data', responseCode, text }`. */
  trouble;
  /** Awaited before a message is accepted. */
  beforeAccepting;
  port = 0;
  server;

  get url() {
    return `smtp://127.0.0.1:${this.port}`;
  }

  /** With `mayLogIn`, it takes mail only from a client whose password or token that accepts. */
  async start(mayLogIn) {
    this.server = new PlainServer({
      disabledCommands: mayLogIn ? ['STARTTLS'] : ['STARTTLS', 'AUTH'],
      authMethods: ['PLAIN', 'XOAUTH2'],
      allowInsecureAuth: true,
      onAuth: (login, _session, done) =>
        mayLogIn(login) ? done(null, { user: login.username }) : done(new Error('Bad credentials')),
      disableReverseLookup: true,
      closeTimeout: 100,
      onMailFrom: (_address, _session, done) => done(this.troubleAt('from')),
      onRcptTo: ({ address }, _session, done) => {
        if (this.troubleAt('to')) return done(this.troubleAt('to'));
        const responseCode = this.refusals.get(address);
        done(responseCode && Object.assign(new Error('Mailbox unavailable'), { responseCode }));
      },
      onData: (stream, session, done) => {
        simpleParser(stream)
          .then(async (message) => {
            if (this.troubleAt('data')) return done(this.troubleAt('data'));
            await this.beforeAccepting?.();
            this.messages.push({
              ...message,
              recipients: session.envelope.rcptTo.map((to) => to.address),
            });
            done();
          })
          .catch(done);
      },
    });
    // A client that hangs up is no fault of the listener's.
    this.server.on('error', () => undefined);
    await new Promise((resolve) => this.server.listen(this.port, '127.0.0.1', resolve));
    this.port = this.server.server.address().port;
    return this;
  }

  troubleAt(stage) {
    if (this.trouble?.stage !== stage) return undefined;
    return Object.assign(new Error(this.trouble.text), { responseCode: this.trouble.responseCode });
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  to(address) {
    return this.messages.filter(({ recipients }) => recipients.includes(address));
  }
}
