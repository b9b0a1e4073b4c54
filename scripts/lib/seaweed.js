// SeaweedFS, a real S3 server, for the tests and the benchmark of backups.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail, ROOT, succeeds } from './shell.js';
import { onPath } from './system-packages.js';

const INSTALLED = join(ROOT, 'node_modules/.cache/seaweedfs');
const HOST = '127.0.0.1';
const BUCKET = 'agency';

/** Puts `weed` on the path, installing it if need be. */
export function findSeaweed() {
  if (onPath('weed').length > 0) return;
  const isInstalled = () => existsSync(join(INSTALLED, 'bin/weed'));
  if (!isInstalled() && onPath('micromamba').length > 0) {
    console.log('Installing seaweedfs with micromamba.');
    rmSync(INSTALLED, { recursive: true, force: true });
    succeeds('micromamba', ['create', '-y', '-p', INSTALLED, '-c', 'conda-forge', 'seaweedfs']);
  }
  if (!isInstalled())
    fail('This needs weed, from SeaweedFS. Put it on PATH, or install micromamba to fetch it.');
  process.env.PATH += `${delimiter}${join(INSTALLED, 'bin')}`;
}

/** On loopback, with one bucket, and refusing any request that is not signed with its keys. */
export async function startSeaweed() {
  const { Client } = await import('minio');
  const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
  const keys = {
    accessKey: randomBytes(8).toString('hex'),
    secretKey: randomBytes(20).toString('hex'),
  };
  const identity = {
    name: 'test',
    credentials: [keys],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = await portsOfServices();
  const options = {
    ...ports,
    dir: folder,
    ip: HOST,
    'ip.bind': HOST,
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 1_024,
    'volume.max': 30,
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const child = spawn('weed', ['-logtostderr', 'server', ...flags], {
    cwd: folder,
    // It would take an identity from a developer's AWS variables, and settings from their home.
    env: { PATH: process.env.PATH, HOME: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (chunk) => (log = (log + chunk).slice(-4_000)));
  const exited = once(child, 'exit');
  async function stop() {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  }

  const port = ports['s3.port'];
  const client = new Client({ endPoint: HOST, port, useSSL: false, region: 'us-east-1', ...keys });
  for (let attempt = 1; ; attempt++) {
    try {
      if (!(await client.bucketExists(BUCKET))) await client.makeBucket(BUCKET);
      await client.putObject(BUCKET, 'ready', Buffer.alloc(100_000));
      break;
    } catch (error) {
      if (attempt < 300 && child.exitCode === null) await sleep(200);
      else await stop().then(() => Promise.reject(new Error(log, { cause: error })));
    }
  }
  return {
    client,
    bucket: BUCKET,
    port,
    env: {
      BACKUP_S3_ENDPOINT: `http://${HOST}:${port}`,
      BACKUP_S3_BUCKET: BUCKET,
      BACKUP_S3_ACCESS_KEY: keys.accessKey,
      BACKUP_S3_SECRET: keys.secretKey,
    },
    list: (prefix) => client.listObjectsV2(BUCKET, `${prefix}/`, true).toArray(),
    stop,
  };
}

/** Each has one for HTTP and one for gRPC. None is left to its default, which may be in use. */
async function portsOfServices() {
  const { findFreePort } = await import('../../backend/dist/platform/config/ports.js');
  const names = ['master', 'volume', 'filer', 's3'].flatMap((one) => [
    `${one}.port`,
    `${one}.port.grpc`,
  ]);
  const free = new Set();
  while (free.size < names.length) free.add(await findFreePort());
  return Object.fromEntries([...free].map((port, at) => [names[at], port]));
}
