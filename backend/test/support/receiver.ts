import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Takes webhooks on loopback. `answer` says how it responds; one that never ends the response hangs. */
export class Receiver {
  requests = [];
  answer = (response) => response.end('Thanks');

  private readonly server = createServer(async (request, response) => {
    this.requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    this.answer(response);
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}/hook`;
    return this;
  }

  answerWith(status, headers = {}, body = '') {
    this.answer = (response) => response.writeHead(status, headers).end(body);
  }

  get events() {
    return this.requests.map(({ body }) => JSON.parse(body));
  }

  async stop() {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}
