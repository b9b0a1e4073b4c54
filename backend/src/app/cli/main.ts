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

For encrypted backups in an S3-compatible store:

  store key FILE           Make a key pair, and write the private key to FILE.
  store list               List the backups in the store.
  store send [--force]     Send a backup now. With --force, take over the store from
                           another copy of this database, as after a restore.
  store check [NAME] [--key FILE]
                           Read a backup back. With the key, also decrypt all of it.
  store repair             Read the latest back, and send again whatever is damaged.
  store restore [NAME] --key FILE [--take-over] [--force] [--skip-damaged-files]
                           Restore the latest backup, or the one named. Stop Firstday first.
                           With --take-over, this server sends the backups from now on.
                           Files that are skipped are listed, and left empty.

Settings come from the environment, and from .env in the working folder. Each is
described in ${paths.environmentExample}`;

interface Flags {
  force: boolean;
  key?: string;
  'skip-damaged-files': boolean;
  'take-over': boolean;
}

interface Command {
  /** In brackets if it may be left out. */
  takes?: string;
  flags?: (keyof Flags)[];
  run: (argument: string, flags: Flags) => Promise<unknown>;
}

// Each is loaded only when asked for, so that help is instant.
const files = () => import('./backups.js');
const store = () => import('./store.js');

const COMMANDS = new Map<string, Command>(
  Object.entries<Command>({
    start: { run: () => import('../main.js') },
    demo: { run: () => import('../demo/main.js') },
    backup: { takes: 'FILE', run: async (file) => (await files()).backup(file) },
    restore: {
      takes: 'FILE',
      flags: ['force'],
      run: async (file, { force }) => (await files()).restore(file, force),
    },
    'reset-password': {
      takes: 'EMAIL',
      run: async (email) => (await import('./reset-password.js')).resetPassword(email),
    },
    'store key': { takes: 'FILE', run: async (file) => (await store()).makeKey(file) },
    'store list': { run: async () => (await store()).list() },
    'store send': { flags: ['force'], run: async (_, { force }) => (await store()).send(force) },
    'store check': {
      takes: '[NAME]',
      flags: ['key'],
      run: async (name, { key }) => (await store()).check(name, key),
    },
    'store repair': { run: async () => (await store()).repair() },
    'store restore': {
      takes: '[NAME]',
      flags: ['key', 'force', 'skip-damaged-files', 'take-over'],
      run: async (
        name,
        { key, force, 'skip-damaged-files': skipsDamaged, 'take-over': takesOver },
      ) =>
        (await store()).restore(name, key ?? misused('store restore needs --key FILE.'), {
          force,
          skipsDamaged,
          takesOver,
        }),
    },
  }),
);

function misused(problem: string): never {
  console.error(`${problem} See firstday --help.`);
  process.exit(2);
}

function parse() {
  const flag = { type: 'boolean', default: false } as const;
  const options = {
    help: { ...flag, short: 'h' },
    version: { ...flag, short: 'v' },
    force: flag,
    key: { type: 'string' },
    'skip-damaged-files': flag,
    'take-over': flag,
  } as const;
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return misused(`${messageOf(error).split('. ')[0] ?? ''}.`);
  }
}

async function main() {
  const { values, positionals } = parse();
  const words = positionals[0] === 'store' ? 2 : 1;
  const [name, given] = [positionals.slice(0, words).join(' '), positionals.slice(words)];
  if (values.version) {
    console.log((JSON.parse(readFileSync(paths.manifest, 'utf8')) as { version: string }).version);
    return;
  }
  if (values.help || positionals.length === 0 || name === 'help') {
    console.log(HELP);
    return;
  }
  if (name === 'store') misused('store takes key, list, send, check, repair or restore.');
  const { takes, flags, run } = COMMANDS.get(name) ?? misused(`There is no command "${name}".`);
  const isLeftOut = takes?.startsWith('[') && given.length === 0;
  if ((given.length !== (takes ? 1 : 0) && !isLeftOut) || given[0] === '')
    misused(`${name} takes ${takes ? `one ${takes.replace(/\W/g, '')}` : 'no arguments'}.`);
  for (const flag of ['force', 'key', 'skip-damaged-files', 'take-over'] as const) {
    const isGiven = values[flag] !== undefined && values[flag] !== false;
    if (isGiven && !flags?.includes(flag)) misused(`${name} does not take --${flag}.`);
  }
  await run(given[0] ?? '', values);
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
