// The backend restarts when its source changes, and Vite reloads both front ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { prepare } from './lib/prepare.js';
import { ROOT } from './lib/shell.js';

prepare(['backend']);
if (existsSync('.env')) process.loadEnvFile('.env');
// The compiler is about to write over the build, so `npm start` must not trust it afterwards.
rmSync(join(ROOT, 'backend/dist/.built'));

const env = { ...process.env, HOST: '127.0.0.1', PUBLIC_URL: 'http://127.0.0.1:5173' };
const children = new Set();
let isStopping = false;

function node(args, options) {
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
    ...options,
  });
  children.add(child);
  return child.on('exit', () => children.delete(child));
}

async function end(child) {
  if (children.has(child) && child.kill()) await once(child, 'exit');
}

async function stop(code) {
  if (isStopping) return;
  isStopping = true;
  await Promise.all([...children].map(end));
  process.exit(code);
}

let backend;
let restarts = Promise.resolve();
let timer;
function restartBackend() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    restarts = restarts.then(async () => {
      await end(backend);
      if (!isStopping) backend = node(['--enable-source-maps', 'backend/dist/app/main.js']);
    });
  }, 100);
}

const bin = (path) => join(ROOT, 'node_modules', path);
const compiler = node(
  [
    bin('typescript/bin/tsc'),
    '-p',
    'backend',
    '--watch',
    '--preserveWatchOutput',
    '--pretty',
    'false',
  ],
  {
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
createInterface(compiler.stdout).on('line', (line) => {
  if (line) console.log(line);
  if (line.includes('Found 0 errors')) restartBackend();
});
watch(join(ROOT, 'backend/templates'), { recursive: true }, restartBackend);

const servers = ['public-site', 'admin-console'].map((workspace) =>
  node([bin('vite/bin/vite.js')], { cwd: join(ROOT, workspace) }),
);
for (const tool of [compiler, ...servers]) tool.on('exit', () => stop(1));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(0));
