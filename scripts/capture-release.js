// Records what a release stored, served and mailed, as the fixtures that later releases are held to.
// Usage: FIRSTDAY_COMMAND=<that release's checkout>/bin/firstday.js node scripts/capture-release.js NUMBER
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { Cluster } from '../backend/dist/platform/database/embedded/cluster.js';
import { Product } from './lib/product.js';
import { fail, ROOT } from './lib/shell.js';

const number = process.argv[2] ?? fail('Give the release’s number.');
const target = join(ROOT, 'backend/test/fixtures', `release-${number}`);
const keep = (name, value) => writeFileSync(join(target, name), gzipSync(JSON.stringify(value)));

const received = [];
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  onData: (stream, _session, done) =>
    simpleParser(stream).then((message) => void done(null, String(received.push(message))), done),
});
await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));

async function mailedLink(address, pattern) {
  for (let tries = 0; tries < 100; tries++) {
    const messages = received.filter(({ to }) => to.text.includes(address));
    const link = messages.map(({ text }) => text.match(pattern)?.[1]).find(Boolean);
    if (link) return link;
    await sleep(200);
  }
  throw new Error(`No link like ${pattern} was mailed to ${address}.`);
}

/** The demo sends no mail, so its database is started again as a real one. */
async function startOnDemoData(demo, product) {
  await demo.start({}, 'demo');
  const cluster = await Cluster.open(join(demo.folder, 'data/demo'));
  const url = new URL('demo', cluster.url((await cluster.lastServer()).port)).href;
  const file = join(product.folder, 'demo.backup');
  await product.runWith({ DATABASE_URL: url }, 'backup', file);
  await product.run('restore', file);
  await product.start({ SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` });
  await product.signIn(demo.demoAccount);
}

/** One of each kind of link that the demo lacks. */
async function makeLinks(product, account) {
  const token = /token=([\w-]+)/;
  const email = 'robin@example.com';
  const enquiry = { fullName: 'Robin Hale', companyName: 'Hale Homes', phone: '0491 570 110' };
  await product.call('POST', 'contact', { ...enquiry, email, roles: 'Sales', urgency: 'month' });
  const [lead] = await product.call('GET', 'leads');
  await product.call('POST', `leads/${lead.id}/reminder`);
  const invitation = await product.call('POST', 'admin/invitations', { email: 'kai@example.com' });
  await product.call('POST', 'admin/forgot-password', { email: account.email });

  const portal = [];
  const clients = await product.call('GET', 'admin/client-companies?filter={"status":"active"}');
  for (const [index, { id, email }] of clients.slice(0, 2).entries()) {
    const { url } = await product.call('POST', `admin/client-companies/${id}/portal-link`, {
      email,
    });
    portal.push(index === 0 ? url.match(token)[1] : await mailedLink(email, token));
  }
  return {
    call: await mailedLink(email, /\/call\/(\w+)/),
    unsubscribe: await mailedLink(email, /\/unsubscribe\/([\w-]+)/),
    invitation: [invitation.url.match(token)[1], await mailedLink('kai@example.com', token)],
    reset: await mailedLink(account.email, token),
    portal,
    calendar: new URL((await product.call('POST', 'admin/calendar-feed')).url).pathname,
  };
}

async function readEverything(product, document) {
  const lists = {};
  for (const [path, { get }] of Object.entries(document.paths)) {
    if (get?.responses[200]?.headers?.['Content-Range'] && !path.includes('{'))
      lists[path] = await product.call('GET', `${path.slice(5)}?range=[0,999]&sort=["id","ASC"]`);
  }
  const files = {};
  for (const path of [
    ...lists['/api/proposals'].flatMap((one) =>
      one.signedAt ? `/api/proposals/${one.token}/pdf` : [],
    ),
    ...lists['/api/admin/invoices'].map(({ id }) => `/api/admin/invoices/${id}/pdf`),
    ...lists['/api/admin/resumes'].map(({ id }) => `/api/admin/resumes/${id}/file`),
  ]) {
    const response = await fetch(product.url + path, { headers: { cookie: product.cookie } });
    if (!response.ok) throw new Error(`${path} returned ${response.status}`);
    files[path] = createHash('sha256')
      .update(await response.bytes())
      .digest('hex');
  }
  return { lists, files };
}

const [demo, product] = [new Product(), new Product()];
try {
  await startOnDemoData(demo, product);
  const account = demo.demoAccount;
  const links = await makeLinks(product, account);
  // Lets the Outbox empty, so that nothing changes between the reading and the backup.
  await sleep(3_000);
  const document = await product.call('GET', 'docs-json');
  const served = await readEverything(product, document);
  await product.run('backup', 'whole.backup');

  mkdirSync(target, { recursive: true });
  copyFileSync(join(product.folder, 'whole.backup'), join(target, 'demo.backup'));
  keep('openapi.json.gz', document);
  keep('served.json.gz', { at: new Date(), publicUrl: product.url, account, links, ...served });
} finally {
  await Promise.all([demo.remove(), product.remove()]);
  smtp.close();
}
