import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** The line to an outside service on loopback. It can be cut, or spoil a call. */
export class Line {
  port = 0;
  traps = new Set();
  sockets = new Set();
  server = createServer((near) => this.carry(near));

  constructor(farPort) {
    this.farPort = farPort;
  }

  async mend() {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}`;
    return this;
  }

  cut() {
    this.server.close();
    this.hangUp();
  }

  hangUp() {
    for (const socket of this.sockets) socket.destroy();
  }

  /**
   * Spoils the next call that matches. With `hang` it is never answered, and with `swallow` it does
   * not arrive either. With `lose` it is carried out, and the line drops in place of its reply.
   * Resolves to `{ ended }`, a promise of the line's closing, or to nothing if no call came.
   */
  spoil(pattern, how, patience) {
    return new Promise((resolve) => {
      const trap = { pattern, how, resolve };
      this.traps.add(trap);
      setTimeout(() => this.traps.delete(trap) && resolve(), patience).unref();
    });
  }

  carry(near) {
    const far = connect(this.farPort, '127.0.0.1');
    let how;
    for (const socket of [near, far]) this.sockets.add(socket.setNoDelay().on('error', () => {}));
    near.on('close', () => this.sockets.delete(near) && far.destroy());
    // A service that closes an idle connection must not end a hang.
    far.on('close', () => this.sockets.delete(far) && (!how || how === 'lose') && near.end());
    near.on('data', (bytes) => {
      const text = !how && this.traps.size > 0 && bytes.toString('latin1');
      const trap = text && [...this.traps].find(({ pattern }) => pattern.test(text));
      if (this.traps.delete(trap)) {
        how = trap.how;
        trap.resolve({ ended: new Promise((resolve) => near.on('close', resolve)) });
      }
      if (how !== 'swallow') far.write(bytes);
    });
    far.on('data', (bytes) => {
      if (how === 'lose') near.destroy();
      else if (!how) near.write(bytes);
    });
  }
}
