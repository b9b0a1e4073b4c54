import { findChromium } from './lib/chromium.js';
import { prepare } from './lib/prepare.js';
import { npm } from './lib/shell.js';

prepare();
const env = { ...process.env, CHROMIUM_PATH: await findChromium() };
const args = ['exec', '--', 'playwright', 'test', '--config', 'e2e', ...process.argv.slice(2)];
process.exit(npm(args, { env }) ? 0 : 1);
