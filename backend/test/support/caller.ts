/** An HTTP client that keeps its cookies, as a browser or a script would. */
export class Caller {
  cookie = '';

  constructor(
    readonly baseUrl,
    readonly check = (..._answer) => _answer,
    readonly headers = {},
  ) {}

  /** The same caller, sending these headers too. */
  with(headers) {
    const caller = new Caller(this.baseUrl, this.check, { ...this.headers, ...headers });
    caller.cookie = this.cookie;
    return caller;
  }

  /** A string or a buffer is sent as it is, and anything else as JSON. */
  async send(method, path, body) {
    const isRaw =
      body === undefined ||
      typeof body === 'string' ||
      Buffer.isBuffer(body) ||
      body instanceof FormData;
    const response = await fetch(this.baseUrl + path, {
      method,
      redirect: 'manual',
      headers: {
        ...(!isRaw && { 'content-type': 'application/json' }),
        cookie: this.cookie,
        ...this.headers,
      },
      body: isRaw ? body : JSON.stringify(body),
    });
    const jar = [...this.cookie.split('; '), ...response.headers.getSetCookie()].filter(Boolean);
    const byName = new Map(jar.map((cookie) => [cookie.split('=')[0], cookie.split(';')[0]]));
    this.cookie = [...byName.values()].join('; ');
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.includes('json');
    const parsed = isJson ? JSON.parse(bytes.toString()) : bytes.toString();
    this.check(method, path, response.status, parsed);
    return { status: response.status, headers: response.headers, body: parsed, bytes };
  }

  get = (path) => this.send('GET', path);
  post = (path, body) => this.send('POST', path, body);
  put = (path, body) => this.send('PUT', path, body);
  patch = (path, body) => this.send('PATCH', path, body);
  delete = (path) => this.send('DELETE', path);

  /** The rows of a list, with `filter` and any other parameters written as JSON. */
  async list(path, filter = {}, others = {}) {
    const query = Object.entries({ filter, ...others }).map(([name, value]) => [
      name,
      JSON.stringify(value),
    ]);
    const { status, body } = await this.get(`${path}?${new URLSearchParams(query)}`);
    if (status !== 200) throw new Error(`${path} answered ${status}: ${body.message}`);
    return body;
  }
}
