import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

const headerOf = (source, name) => new RegExp(`^${name}:\\s+(.*)`, 'm').exec(source)[1];

/** An SMTP listener on loopback. Unlike the tests' own, it keeps only a few headers of each message. */
export class Mailbox {
  isRefusing = false;
  refused = 0;
  /** Each copy that was received. */
  received = [];
  /** Called with the source of each message whose sender signed in. */
  onSubmitted;

  server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    authOptional: true,
    allowInsecureAuth: true,
    closeTimeout: 1,
    onAuth: ({ username }, _session, done) => done(null, { user: username }),
    onRcptTo: (_address, _session, done) => {
      if (!this.isRefusing) return done();
      this.refused++;
      done(Object.assign(new Error('Try later'), { responseCode: 451 }));
    },
    onData: (stream, session, done) =>
      void buffer(stream)
        .then((bytes) => this.take(String(bytes), session))
        .then(done, done),
  });

  async open() {
    // A sender that is killed hangs up.
    this.server.on('error', () => undefined);
    this.server.server.on('connection', (socket) => socket.setNoDelay());
    await new Promise((resolve) => this.server.listen(0, '127.0.0.1', resolve));
    this.port = this.server.server.address().port;
  }

  get repeats() {
    return this.received.length - new Set(this.received.map(({ id }) => id)).size;
  }

  take(source, { user, envelope }) {
    // A copy, as a slice would keep the whole message in memory.
    const id = Buffer.from(headerOf(source, 'Message-ID')).toString();
    this.received.push({ id, recipient: envelope.rcptTo[0].address });
    if (user) this.onSubmitted?.(source);
  }
}
