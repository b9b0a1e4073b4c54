import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const isRoot = process.getuid() === 0;
/** Dovecot refuses to read mail as root. */
const USER = isRoot ? 'nobody' : userInfo().username;
const groupOf = (user) => execFileSync('id', ['-gn', user], { encoding: 'utf8' }).trim();

/** Version 2.4 renamed most of what 2.3 called these. */
const BY_VERSION = {
  2.3: (folder, password) => `
disable_plaintext_auth = no
mail_location = maildir:${folder}/mail
passdb {
  driver = static
  args = password=${password}
}`,
  2.4: (folder, password) => `dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
auth_allow_cleartext = yes
mail_driver = maildir
mail_path = ${folder}/mail
passdb static {
  password = ${password}
}`,
};

const settings = (folder, port) => `
base_dir = ${folder}/run
state_dir = ${folder}/run
log_path = ${folder}/log
protocols = imap
listen = 127.0.0.1
ssl = no
auth_failure_delay = 0
mail_uid = ${USER}
mail_gid = ${groupOf(USER)}
first_valid_uid = 1
${isRoot ? '' : `default_internal_user = ${USER}\ndefault_login_user = ${USER}\ndefault_internal_group = ${groupOf(USER)}`}
namespace inbox {
  inbox = yes
  mailbox Sent {
    special_use = \\Sent
  }
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
}
`;

const answers = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1');
    socket.on('error', () => resolve(false)).on('data', () => resolve(Boolean(socket.destroy())));
  });

/** Dovecot on loopback, with one maildir that any user name opens. */
export class Dovecot {
  folder = mkdtempSync(join(tmpdir(), 'firstday-'));
  password = 'app-password';
  serial = 0;

  constructor(port) {
    this.port = port;
    chmodSync(this.folder, 0o755);
    for (const name of ['INBOX', 'Sent'])
      for (const part of ['cur', 'new', 'tmp'])
        mkdirSync(join(this.pathOf(name), part), { recursive: true });
    if (isRoot) execFileSync('chown', ['-R', `${USER}:`, this.pathOf('INBOX')]);
  }

  pathOf(name) {
    return join(this.folder, 'mail', name === 'INBOX' ? '' : `.${name}`);
  }

  async start() {
    // Debian keeps servers there, off an ordinary user's path.
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const version = execFileSync('dovecot', ['--version'], { env, encoding: 'utf8' }).slice(0, 3);
    const file = join(this.folder, 'dovecot.conf');
    const own = (BY_VERSION[version] ?? BY_VERSION[2.4])(this.folder, this.password);
    writeFileSync(file, own + settings(this.folder, this.port));
    this.process = spawn('dovecot', ['-F', '-c', file], {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    while (!(await answers(this.port))) {
      if (this.process.exitCode !== null) throw new Error('Dovecot did not start.');
      await sleep(50);
    }
    return this;
  }

  /** A maildir takes the time of arrival from the file. */
  put(source, { folder = 'INBOX', at = new Date() } = {}) {
    const file = join(
      this.pathOf(folder),
      'new',
      `${Math.floor(at / 1_000)}.M${++this.serial}.firstday`,
    );
    writeFileSync(file, source, { mode: 0o644 });
    utimesSync(file, at, at);
  }

  /** A message that has been seen moves to `cur`, and its flags are in its name. */
  files(name = 'INBOX') {
    return ['new', 'cur'].flatMap((part) =>
      readdirSync(join(this.pathOf(name), part)).map((file) => `${part}/${file}`),
    );
  }

  uidValidity(name = 'INBOX') {
    return readFileSync(join(this.pathOf(name), 'dovecot-uidlist'), 'utf8').match(/ V(\d+)/)[1];
  }

  /** As after a restore from backup, Dovecot then numbers the folder afresh. */
  loseIndex(name = 'INBOX') {
    for (const file of readdirSync(this.pathOf(name)))
      if (/^dovecot(-uidlist|\.index|\.list\.index)/.test(file))
        rmSync(join(this.pathOf(name), file));
  }

  async stop() {
    this.process.kill();
    await once(this.process, 'exit');
    rmSync(this.folder, { recursive: true });
  }
}
