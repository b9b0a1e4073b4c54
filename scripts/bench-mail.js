// A first sync of 20,000 messages from Dovecot, with the console in use. With --kill, Firstday is
// killed twice on the way. It is the shared mailbox, which stores all of them.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { listPath, median, percentile } from './bench/figures.js';
import { prepare } from './lib/prepare.js';

prepare();
const { SMTPServer } = await import('smtp-server');
const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
const { findFreePort } = await import('../backend/dist/platform/config/ports.js');
const { Dovecot } = await import('../backend/interop/support/dovecot.js');
const { OWNER, Product } = await import('./lib/product.js');

const [MESSAGES, PEOPLE, MOST_MEGABYTES] = [20_000, 2_000, 350];
const SHARED = 'hello@example.com';
const ENV = { ALLOW_PRIVATE_URLS: 'true' };
const SCREENS = [
  '/api/admin/today',
  listPath('leads', {}),
  listPath('admin/conversations', { awaitsAnswer: true }),
  '/api/admin/search?q=person+1234',
];
const WORDS =
  'role start pay interview resume Geelong solar Tuesday quote client notice licence'.split(' ');

const prose = (seed, words) =>
  Array.from({ length: words }, (_, at) =>
    at % 9 ? WORDS[(seed * 7 + at * at) % WORDS.length] : `n${(seed * at) % 9_973}`,
  ).join(' ');

/** Threads of four, in and out by turns. Every 25th has a 200 kB file, and one in 5,000 a 17 MB one. */
function messageAt(at) {
  const [thread, place] = [Math.floor(at / 4), at % 4];
  const person = `p${thread % (PEOPLE * 1.25)}@example.net`;
  const [text, quoted] = [prose(at, 120), prose(at - 1, 120 * place)];
  const size = at % 5_000 === 2_500 ? 17e6 : at % 25 === 0 ? 200e3 : 0;
  const date = new Date(Date.now() - (1 - at / MESSAGES) * 88 * 86_400_000 - 60_000);
  const mail = new MailComposer({
    ...(place % 2 ? { from: SHARED, to: person } : { from: person, to: SHARED }),
    date,
    subject: `${place ? 'Re: ' : ''}Thread ${thread}`,
    messageId: `<${at}@example.net>`,
    references: Array.from(
      { length: place },
      (_, before) => `<${thread * 4 + before}@example.net>`,
    ),
    text: place ? `${text}\n\nOn Monday, someone wrote:\n> ${quoted}` : text,
    html: `<div dir="ltr"><p>${text}</p></div>${place ? `<blockquote type="cite">${quoted}</blockquote>` : ''}`,
    attachments: size ? [{ filename: 'file.pdf', content: randomBytes(size) }] : [],
  });
  return { mail, date, folder: place % 2 ? 'Sent' : 'INBOX' };
}

const dovecot = new Dovecot(await findFreePort());
for (let at = 0; at < MESSAGES; at++) {
  const { mail, date, folder } = messageAt(at);
  dovecot.put(await mail.compile().build(), { folder, at: date });
}
dovecot.put(
  `From: p1@example.net\r\nSubject: Oversized\r\n\r\n${`${'x'.repeat(998)}\r\n`.repeat(40_000)}`,
);
dovecot.put(randomBytes(5_000));
await dovecot.start();
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  onAuth: (_, __, done) => done(null, { user: SHARED }),
});
await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));

const product = await new Product().startWithOwner(ENV);
const get = (path) => fetch(product.url + path, { headers: { cookie: product.cookie } });
const totalOf = async (list, filter = {}) =>
  Number((await get(listPath(list, filter))).headers.get('content-range').split('/')[1]);
try {
  const file = new FormData();
  const rows = Array.from({ length: PEOPLE }, (_, at) => `Person ${at},p${at}@example.net`);
  file.set('file', new Blob([['Name,Email', ...rows].join('\n')]), 'leads.csv');
  await product.call('POST', 'leads/import', file);
  const began = performance.now();
  await product.call('PUT', 'admin/mailboxes/shared/connection', {
    address: SHARED,
    password: dovecot.password,
    imapHost: '127.0.0.1',
    imapPort: dovecot.port,
    smtpHost: '127.0.0.1',
    smtpPort: smtp.server.address().port,
  });

  const killsAt = process.argv.includes('--kill') ? [0.3, 0.7] : [];
  const times = [];
  let [peak, state, newMail] = [0];
  do {
    for (const path of SCREENS) {
      const asked = performance.now();
      const answer = await get(path);
      await answer.arrayBuffer();
      if (!answer.ok) throw new Error(`${path} answered ${answer.status}.`);
      times.push(performance.now() - asked);
      await sleep(250);
    }
    state = (await product.call('GET', 'admin/mailboxes')).shared;
    if (state.syncError) throw new Error(state.syncError);
    peak = Math.max(peak, product.megabytes().peak);
    if (!newMail && state.pastRead > MESSAGES / 10) {
      dovecot.put('From: p2@example.net\r\nSubject: Meanwhile\r\n\r\nHello');
      newMail = { putAt: performance.now() };
    }
    if (newMail && !newMail.seconds && (await totalOf('admin/messages', { q: 'Meanwhile' })) > 0)
      newMail.seconds = Math.ceil((performance.now() - newMail.putAt) / 1_000);
    if (state.pastRead > killsAt[0] * MESSAGES) {
      killsAt.shift();
      await product.stop('SIGKILL');
      await (await product.start({ ...ENV, LOG_LEVEL: 'error' })).signIn(OWNER);
    }
  } while (!state.pastTotal || state.pastRead < state.pastTotal);

  const [messages, conversations] = [
    await totalOf('admin/messages'),
    await totalOf('admin/conversations'),
  ];
  console.table({
    seconds: Math.round((performance.now() - began) / 1_000),
    'peak MB': peak,
    'console median ms': Math.round(median(times)),
    'console p95 ms': Math.round(percentile(times, 0.95)),
    'console slowest ms': Math.round(Math.max(...times)),
    'new mail shown after, s': newMail.seconds,
    messages,
    conversations,
    'passed over': state.skipped,
  });
  // The oversized message's heading and the new mail are stored too.
  if (messages !== MESSAGES + 2 || conversations !== MESSAGES / 4 + 2 || state.skipped !== 2)
    throw new Error('Not every message was stored once, in its thread.');
  if (peak >= MOST_MEGABYTES) throw new Error(`The target of ${MOST_MEGABYTES} MB was missed.`);
} finally {
  await product.remove();
  await dovecot.stop();
  smtp.close();
}
