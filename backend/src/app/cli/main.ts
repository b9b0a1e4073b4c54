import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { paths } from '../../platform/config/paths.js';
import { messageOf } from '../../platform/config/startup-error.js';

const HELP = `Firstday: the website and back office of a flat-fee hiring agency.

Usage: firstday COMMAND

  start                    Serve the site, the console and the API.
  demo                     Serve a separate database of fictional records.
  backup FILE              Write everything to one file. Firstday may be running.
  restore FILE [--force]   Load a backup into an empty database. Stop Firstday first.
                           With --force, replace the data that is there.
  reset-password EMAIL     Print a one-time link that sets a new password for that
                           account, and turns off its two-step sign-in.
  --help, --version

Settings come from the environment, and from .env in the working folder. Each is
described in ${paths.environmentExample}`;

interface Command {
  takes?: string;
  run: (argument: string, force: boolean) => Promise<unknown>;
}

// Each is loaded only when asked for, so that help is instant.
const COMMANDS = new Map<string, Command>([
  ['start', { run: () => import('../main.js') }],
  ['demo', { run: () => import('../demo/main.js') }],
  ['backup', { takes: 'FILE', run: async (file) => (await import('./backups.js')).backup(file) }],
  [
    'restore',
    {
      takes: 'FILE',
      run: async (file, force) => (await import('./backups.js')).restore(file, force),
    },
  ],
  [
    'reset-password',
    {
      takes: 'EMAIL',
      run: async (email) => (await import('./reset-password.js')).resetPassword(email),
    },
  ],
]);

function misused(problem: string): never {
  console.error(`${problem} See firstday --help.`);
  process.exit(2);
}

function parse() {
  const flag = { type: 'boolean', default: false } as const;
  const options = { help: { ...flag, short: 'h' }, version: { ...flag, short: 'v' }, force: flag };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return misused(`${messageOf(error).split('. ')[0] ?? ''}.`);
  }
}

async function main() {
  const { values, positionals } = parse();
  const [name, ...given] = positionals;
  if (values.version) {
    console.log((JSON.parse(readFileSync(paths.manifest, 'utf8')) as { version: string }).version);
    return;
  }
  if (values.help || name === undefined || name === 'help') {
    console.log(HELP);
    return;
  }
  const { takes, run } = COMMANDS.get(name) ?? misused(`There is no command "${name}".`);
  if (given.length !== (takes ? 1 : 0) || given[0] === '')
    misused(`${name} takes ${takes ? `one ${takes}` : 'no arguments'}.`);
  if (values.force && name !== 'restore') misused('Only restore takes --force.');
  await run(given[0] ?? '', values.force);
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
