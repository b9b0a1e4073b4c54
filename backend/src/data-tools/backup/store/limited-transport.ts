import type http from 'node:http';

/** Many times the largest file that Firstday takes. */
export const MOST_BYTES = 512 * 2 ** 20;
/** A call that keeps moving may take this many times the time allowed for silence. */
const SLOWEST = 10;

export class LimitExceeded extends Error {}

type Transport = Pick<typeof http, 'request'>;

/** The S3 client has no limits of its own, on time or on size, and cannot be interrupted. */
export function limitedTransport(web: Transport, timeout: number, signal: AbortSignal): Transport {
  function request(options: http.RequestOptions, onAnswer: (answer: http.IncomingMessage) => void) {
    let answer: http.IncomingMessage | undefined;
    const call = web.request({ ...options, timeout, signal }, (given) => {
      answer = given;
      // The client leaves the body of a 5xx unread, which would hold the connection.
      if ((given.statusCode ?? 0) >= 500) setImmediate(() => given.resume());
      onAnswer(given);
    });
    const stop = (reason: string) => (answer ?? call).destroy(new LimitExceeded(reason));
    const longest = SLOWEST * timeout;
    const deadline = setTimeout(() => stop(`it took over ${longest / 1_000} s`), longest).unref();
    call.on('close', () => clearTimeout(deadline));
    call.on('timeout', () => stop(`it was silent for ${timeout / 1_000} s`));
    call.on('socket', (socket) => {
      let bytes = 0;
      const count = ({ length }: Buffer) => {
        if ((bytes += length) > MOST_BYTES) stop('its answer was too large');
      };
      socket.on('data', count);
      call.on('close', () => socket.off('data', count));
    });
    return call;
  }
  return { request } as Transport;
}
