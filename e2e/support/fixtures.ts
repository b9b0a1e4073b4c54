import { readFileSync } from 'node:fs';
import { test as base, expect } from 'playwright/test';
import { MailServer } from '../../backend/test/support/mail-server.ts';
import { StripeStandIn } from '../../backend/test/support/stripe.ts';
import { Product } from '../../scripts/lib/product.js';

export { expect };

export const OWNER = { email: 'owner@example.com', password: 'correct horse battery' };
export const PHONE = { width: 390, height: 844 };

export const WITH_OWNER = { ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password };

async function startAgency(env) {
  const mailbox = await new MailServer().start();
  const stripe = await new StripeStandIn().start();
  const product = await new Product().start({
    SMTP_URL: mailbox.url,
    STRIPE_API_URL: stripe.url,
    PUBLIC_RATE_LIMIT: '10000',
    // Or a test's alert would wait to share a mail with the next test's.
    QUIET_ALERTS: 'false',
    ...env,
  });
  return {
    product,
    mailbox,
    stripe,
    url: product.url,
    /** The first message to an address whose subject matches, once it has arrived. */
    async mailTo(address, subject) {
      const find = () => mailbox.to(address).find((mail) => subject.test(mail.subject));
      await expect.poll(find, { message: `mail to ${address}` }).toBeTruthy();
      return find();
    },
    async stop() {
      await product.remove();
      await mailbox.stop();
      await stripe.stop();
    },
  };
}

export const test = base.extend({
  /** One running product for all of a worker's tests, each of which makes its own records. */
  agency: [
    async ({ browserName: _ }, use) => {
      const agency = await startAgency({ ...WITH_OWNER, ALLOW_PRIVATE_URLS: 'true' });
      await use(agency);
      await agency.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ agency }, use) => use(agency.url),

  /** Calls the API as the owner, apart from the page's own cookies. */
  api: async ({ request }, use) => {
    await request.post('/api/admin/login', { data: OWNER });
    await use(async (method, path, data) => {
      const response = await request.fetch(`/api/${path}`, { method, data });
      expect(response.ok(), await response.text()).toBe(true);
      return response.json();
    });
  },

  /** The page, signed in as the owner. */
  staffPage: async ({ page }, use) => {
    await page.request.post('/api/admin/login', { data: OWNER });
    await use(page);
  },

  /**
   * Fails a test on any error in the browser: script, hydration and content security policy errors
   * all end up there. A test that provokes one says so with `allow`.
   */
  browserErrors: [
    async ({ context }, use) => {
      const errors = [];
      const allowed = [];
      const watch = (watched) => {
        watched.on('console', (message) => {
          if (message.type() !== 'error') return;
          errors.push({ text: message.text(), url: message.location().url });
        });
        watched.on('weberror', (error) => errors.push({ text: String(error.error()) }));
      };
      watch(context);
      await use({ watch, allow: (pattern) => allowed.push(pattern) });
      expect(errors.filter(({ text }) => !allowed.some((pattern) => pattern.test(text)))).toEqual(
        [],
      );
    },
    { auto: true },
  ],

  /** A second person's pages would otherwise stay open, and go on polling, through later tests. */
  otherContexts: [
    async ({ browser, context }, use) => {
      await use();
      for (const other of browser.contexts()) if (other !== context) await other.close();
    },
    { auto: true },
  ],
});

/** For tests that each need a first start of their own, which they get as `fresh`. */
export const testOnFirstStart = (env) =>
  test.extend({
    fresh: async ({ browserName: _ }, use) => {
      const agency = await startAgency(env);
      await use(agency);
      await agency.stop();
    },
    baseURL: ({ fresh }, use) => use(fresh.url),
  });

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Loading axe takes longer than running it, so each document gets it once. */
async function loadAxe(frame) {
  const isSandboxed =
    frame.parentFrame() && (await (await frame.frameElement()).getAttribute('sandbox')) !== null;
  if (!isSandboxed && !(await frame.evaluate('"axe" in window'))) await frame.evaluate(AXE);
}

/** No axe violations, and no sideways scrolling. */
export async function expectAccessible(page) {
  await Promise.all(page.frames().map(loadAxe));
  const violations = await page.evaluate(async () => {
    const results = await globalThis.axe.run(
      // A sandboxed frame runs no scripts, so axe would wait on it for ever.
      { exclude: ['iframe[sandbox]'] },
      // Every rule still runs. This only skips describing each element that passes.
      { resultTypes: ['violations'] },
    );
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect(violations).toEqual([]);
  await expectNoSidewaysScroll(page);
}

export async function expectNoSidewaysScroll(page) {
  // After a resize, the layout takes a few frames to follow.
  const overflow = () => page.evaluate('document.documentElement.scrollWidth - innerWidth');
  await expect
    .poll(overflow, { message: `sideways scroll at ${page.url()}` })
    .toBeLessThanOrEqual(0);
}

export const newEmail = () => `person-${crypto.randomUUID().slice(0, 8)}@example.com`;

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();

/** Opens a row's record in the side panel, and goes on to its page. */
export async function openPage(page, name) {
  await follow(page, name);
  await follow(page, 'Open full page');
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Picks from one of the console's drop-down lists. */
export async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
  await expect(page.getByRole('listbox')).toBeHidden();
}
