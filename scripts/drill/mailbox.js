import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** An SMTP listener on loopback. Its `mood` is `well`, `stalling` or `refusing`. */
export class Mailbox {
  mood = 'well';
  port = 0;
  /** The subject of each copy received, by Message-ID. */
  received = new Map();
  stalled = 0;

  async open() {
    this.server = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onRcptTo: (_address, _session, done) =>
        done(
          this.mood === 'refusing' && Object.assign(new Error('Try later'), { responseCode: 451 }),
        ),
      onData: (stream, _session, done) =>
        void buffer(stream).then((bytes) => this.take(String(bytes), done), done),
    });
    // A sender that is killed hangs up.
    this.server.on('error', () => undefined);
    await new Promise((resolve) => this.server.listen(this.port, '127.0.0.1', resolve));
    this.port = this.server.server.address().port;
  }

  /** A stalled message is never answered. Every other one is kept even so, and will be a repeat. */
  take(message, done) {
    const isStalling = this.mood === 'stalling';
    if (isStalling && this.stalled++ % 2 === 0) return;
    const [id, subject] = ['Message-ID', 'Subject'].map(
      (name) => new RegExp(`^${name}:\\s+(.*)`, 'm').exec(message)[1],
    );
    this.received.set(id, [...(this.received.get(id) ?? []), subject]);
    if (!isStalling) done();
  }

  close() {
    return new Promise((resolve) => this.server.close(resolve));
  }
}
