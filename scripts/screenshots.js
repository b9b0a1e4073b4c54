// Retakes the manual's pictures and the site's social card, from the demo data.
import { join } from 'node:path';
import { CHROMIUM_FLAGS, findChromium } from './lib/chromium.js';
import { prepare } from './lib/prepare.js';
import { ROOT } from './lib/shell.js';

prepare();
const { chromium } = await import('playwright');
const { Product } = await import('./lib/product.js');

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const openBusyRole = (page) =>
  page
    .getByRole('row', { name: /\d\d to review/ })
    .getByRole('link')
    .first()
    .click()
    .then(() => page.getByRole('link', { name: 'Open full page' }).click());

const SCREENS = {
  today: ['/admin'],
  lead: ['/admin/leads/18/show'],
  panel: ['/admin/leads?open=leads-18'],
  inbox: ['/admin/inbox', (page) => page.getByRole('link', { name: /Wei Zhang/ }).click()],
  search: ['/admin', (page) => press(page, 'Search').then(() => page.keyboard.type('sunward'))],
  board: ['/admin/leads', (page) => press(page, 'Board')],
  role: ['/admin/roles', openBusyRole],
  queue: [
    '/admin/roles',
    (page) =>
      openBusyRole(page).then(() =>
        page
          .getByRole('link', { name: /^Review/ })
          .first()
          .click(),
      ),
  ],
  reports: ['/admin/reports'],
  settings: ['/admin/settings?tab=testimonials'],
};

// The hero alone, without the name or the fee, which each owner changes.
const SOCIAL_CARD_STYLE = `
  .site-header, .hero .lead, .hero .actions, .figures { display: none !important }
  .hero { padding: 52px 0 0 !important; height: 630px }
  .container { width: 1070px !important }
  .hero h1 { font-size: 62px !important }
  .hero .eyebrow { font-size: 22px !important }`;

const executablePath = await findChromium();
const product = await new Product().start({}, 'demo');
const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage({
    baseURL: product.url,
    viewport: { width: 1440, height: 860 },
    timezoneId: 'Australia/Melbourne',
    reducedMotion: 'reduce',
    bypassCSP: true,
  });
  await page.request.post('/api/admin/login', { data: product.demoAccount });
  for (const [name, [path, act]] of Object.entries(SCREENS)) {
    await page.goto(path, { waitUntil: 'networkidle' });
    await act?.(page);
    await page.waitForTimeout(1_500);
    await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) });
  }
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.goto('/', { waitUntil: 'networkidle' });
  await page.screenshot({
    path: join(ROOT, 'public-site/public/assets/social-card.png'),
    style: SOCIAL_CARD_STYLE,
  });
} finally {
  await browser.close();
  await product.remove();
}
