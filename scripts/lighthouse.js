// Measures each page in the sitemap with Lighthouse's mobile preset, and fails on a missed target.
import { findChromium, CHROMIUM_FLAGS } from './lib/chromium.js';
import { prepare } from './lib/prepare.js';

prepare();
const { default: lighthouse } = await import('lighthouse');
const { chromium } = await import('playwright');
const { findFreePort } = await import('../backend/dist/common/ports.js');
const { Product } = await import('./lib/product.js');

const RUNS = 3;
const score = (category) => (report) => Math.round(report.categories[category].score * 100);
const scriptKilobytes = ({ audits }) =>
  audits['network-requests'].details.items
    .filter(({ resourceType }) => resourceType === 'Script')
    .reduce((bytes, { transferSize }) => bytes + transferSize, 0) / 1_000;

const MEASURES = {
  Performance: [score('performance'), (value) => value >= 95],
  Accessibility: [score('accessibility'), (value) => value === 100],
  'Best practices': [score('best-practices'), (value) => value === 100],
  SEO: [score('seo'), (value) => value === 100],
  'Layout shift': [
    ({ audits }) => audits['cumulative-layout-shift'].numericValue,
    (value) => value < 0.02,
  ],
  'Script, kB': [scriptKilobytes, (value) => value <= 120],
};

const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];

const executablePath = await findChromium();
const port = await findFreePort();
const product = await new Product().start();
const browser = await chromium.launch({
  executablePath,
  args: [...CHROMIUM_FLAGS, `--remote-debugging-port=${port}`],
});
try {
  const sitemap = await (await fetch(`${product.url}/sitemap.xml`)).text();
  console.log(`| Page | ${Object.keys(MEASURES).join(' | ')} |`);
  for (const [, url] of sitemap.matchAll(/<loc>(.*?)<\/loc>/g)) {
    const reports = [];
    while (reports.length < RUNS) reports.push((await lighthouse(url, { port })).lhr);
    const cells = Object.values(MEASURES).map(([measure, meetsTarget]) => {
      const value = median(reports.map(measure));
      if (!meetsTarget(value)) process.exitCode = 1;
      return `${Number(value.toPrecision(3))}${meetsTarget(value) ? '' : ' (missed)'}`;
    });
    console.log(`| \`${new URL(url).pathname}\` | ${cells.join(' | ')} |`);
  }
} finally {
  await browser.close();
  await product.remove();
}
