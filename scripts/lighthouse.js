// Measures each page in the sitemap with Lighthouse's mobile preset, and fails on a missed target.
import { findChromium, CHROMIUM_FLAGS } from './lib/chromium.js';
import { prepare } from './lib/prepare.js';

prepare();
const { default: lighthouse } = await import('lighthouse');
const { launch } = await import('chrome-launcher');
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
  // Lighthouse slows the processor fourfold whatever its speed, so scores depend on this.
  'CPU index': [({ environment }) => environment.benchmarkIndex, () => true],
};

const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];

const chromePath = await findChromium();
const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const product = await new Product().start();
const browser = await launch({
  chromePath,
  chromeFlags: ['--headless', ...CHROMIUM_FLAGS, ...asRoot],
});
try {
  const sitemap = await (await fetch(`${product.url}/sitemap.xml`)).text();
  console.log(`| Page | ${Object.keys(MEASURES).join(' | ')} |`);
  for (const [, url] of sitemap.matchAll(/<loc>(.*?)<\/loc>/g)) {
    const reports = [];
    while (reports.length < RUNS) reports.push((await lighthouse(url, { port: browser.port })).lhr);
    const cells = Object.values(MEASURES).map(([measure, meetsTarget]) => {
      const value = median(reports.map(measure));
      if (!meetsTarget(value)) process.exitCode = 1;
      return `${Number(value.toPrecision(3))}${meetsTarget(value) ? '' : ' (missed)'}`;
    });
    console.log(`| \`${new URL(url).pathname}\` | ${cells.join(' | ')} |`);
  }
} finally {
  browser.kill();
  await product.remove();
}
