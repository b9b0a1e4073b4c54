import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, S3Error } from 'minio';
import type { BackupStore } from '../../../platform/config/backup-store.js';
import { codeOf, messageOf, StartupError } from '../../../platform/config/startup-error.js';
import { limitedTransport, LimitExceeded, MOST_BYTES } from './limited-transport.js';

const ATTEMPTS = 3;

const ADVICE: Record<string, string> = {
  AccessDenied: 'Its access key must be allowed to list, read, write and delete there.',
  AuthorizationHeaderMalformed: 'Check BACKUP_S3_REGION.',
  InvalidAccessKeyId: 'Check BACKUP_S3_ACCESS_KEY.',
  NoSuchBucket: 'Make the bucket, or check BACKUP_S3_BUCKET.',
  PermanentRedirect: 'Check BACKUP_S3_ENDPOINT and BACKUP_S3_REGION.',
  RequestTimeTooSkewed: 'Check this machine’s clock.',
  SignatureDoesNotMatch: 'Check BACKUP_S3_SECRET and BACKUP_S3_REGION.',
};

export interface Listed {
  /** Within the prefix. */
  key: string;
  bytes: number;
  writtenAt: Date;
}

/** The four S3 calls that backups need, within the operator's prefix. */
export class Bucket {
  private readonly agent: http.Agent;
  private readonly client: Client;

  constructor(
    private readonly settings: BackupStore,
    private readonly signal: AbortSignal,
  ) {
    const { protocol, hostname, port } = new URL(settings.endpoint);
    const web = protocol === 'https:' ? https : http;
    this.agent = new web.Agent({ keepAlive: true });
    this.client = new Client({
      endPoint: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port),
      useSSL: web === https,
      region: settings.region,
      accessKey: settings.accessKey,
      secretKey: settings.secret,
      pathStyle: settings.isPathStyle,
      // Each object goes in one request, so a killed run leaves no unfinished parts to pay for.
      partSize: MOST_BYTES,
      // Its own retries leave out dropped connections, and write to the console.
      retryOptions: { disableRetry: true },
      transport: limitedTransport(web, settings.timeout, signal),
      transportAgent: this.agent,
    });
  }

  async *list(folder: string): AsyncGenerator<Listed> {
    const { bucket } = this.settings;
    for (let token = '', hasMore = true; hasMore;) {
      const page = await this.call('list its objects', () =>
        this.client.listObjectsV2Query(bucket, this.pathOf(`${folder}/`), token, '', 1_000, ''),
      );
      for (const one of page.objects) {
        if (one.name === undefined) continue;
        const key = one.name.slice(this.pathOf('').length);
        yield { key, bytes: one.size, writtenAt: one.lastModified };
      }
      hasMore = page.isTruncated;
      if (hasMore && [token, ''].includes(page.nextContinuationToken))
        throw new StartupError(`${this.title} gave only part of its list of objects.`);
      token = page.nextContinuationToken;
    }
  }

  /** Nothing, if it is not there. */
  get(key: string): Promise<Buffer | undefined> {
    return this.call('read an object', async () => {
      try {
        return await buffer(await this.client.getObject(this.settings.bucket, this.pathOf(key)));
      } catch (error) {
        if (codeOf(error) === 'NoSuchKey') return undefined;
        throw error;
      }
    });
  }

  async put(key: string, bytes: Buffer): Promise<void> {
    await this.call('write an object', () =>
      this.client.putObject(this.settings.bucket, this.pathOf(key), bytes),
    );
  }

  remove(key: string): Promise<void> {
    return this.call('delete an object', () =>
      this.client.removeObject(this.settings.bucket, this.pathOf(key)),
    );
  }

  close(): void {
    this.agent.destroy();
  }

  private get title() {
    return `The store at ${this.settings.address}`;
  }

  private pathOf(key: string) {
    return `${this.settings.prefix}/${key}`;
  }

  private async call<T>(action: string, request: () => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        this.signal.throwIfAborted();
        return await request();
      } catch (error) {
        this.signal.throwIfAborted();
        const isFinal = error instanceof S3Error || error instanceof LimitExceeded;
        if (isFinal || attempt === ATTEMPTS)
          throw new StartupError(`${this.title} did not ${action}: ${reasonOf(error)}`);
        await sleep(250 * attempt ** 2);
      }
    }
  }
}

/** A refusal's own words are left out, as some stores quote the access key in them. */
function reasonOf(error: unknown) {
  if (!(error instanceof S3Error))
    return `${messageOf(error).replace(/^Request failed.*status: /, 'it answered ')}.`;
  const code = /^\w{1,60}$/.exec(error.code ?? '')?.[0];
  if (!code) return 'its answer was not S3’s. Check BACKUP_S3_ENDPOINT.';
  return `it answered ${code}. ${ADVICE[code] ?? ''}`.trim();
}
