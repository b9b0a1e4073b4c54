// Times imports on the built product, each on a first start, while a visitor keeps loading the site.
import { setTimeout as sleep } from 'node:timers/promises';
import { prepare } from './lib/prepare.js';
import { fail } from './lib/shell.js';

prepare();
const { Product } = await import('./lib/product.js');
const { peopleFile, FORMATS } = await import('./lib/sample-list.js');

const TARGETS = { seconds: 30, megabytes: 400, ratio: 12 };
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const KINDS = { leads: 'leads', candidates: 'admin/candidates' };

async function measure(kind, format, rows) {
  const file = peopleFile(format, rows);
  const product = await new Product().startWithOwner();
  try {
    const visit = async () => {
      const began = performance.now();
      const page = await fetch(product.url);
      await page.text();
      if (!page.ok) fail(`The site answered ${page.status}.`);
      return performance.now() - began;
    };
    await visit();
    // The first start generates the sealing key in the background.
    await product.call('GET', 'admin/seal-certificate');

    const body = new FormData();
    body.set('file', new Blob([file]), `list.${format}`);
    const began = performance.now();
    let result;
    const importing = product
      .call('POST', `${KINDS[kind]}/import`, body)
      .then((answer) => (result = { ...answer, seconds: (performance.now() - began) / 1_000 }));
    const visits = [];
    let megabytes = 0;
    while (!result) {
      visits.push(await visit());
      await Promise.race([sleep(50), importing]);
      megabytes = Math.max(megabytes, product.megabytes().peak, product.megabytesWithReaders());
    }
    if (result.created !== rows) fail(`Of ${rows} rows, ${result.created} were created.`);
    visits.sort((a, b) => a - b);
    return {
      seconds: result.seconds,
      megabytes,
      median: visits[visits.length >> 1],
      slowest: visits.at(-1),
      fileMegabytes: file.length / 1e6,
    };
  } finally {
    await product.remove();
  }
}

/** The middle run by time, with the worst memory and wait of any. */
const summarise = (runs) => ({
  ...runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1],
  megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  slowest: Math.max(...runs.map(({ slowest }) => slowest)),
});

const table = [];
let isMissed = false;
for (const kind of Object.keys(KINDS)) {
  for (const format of FORMATS) {
    const runs = { small: [], large: [] };
    for (let round = 0; round < ROUNDS; round++) {
      runs.small.push(await measure(kind, format, 10_000));
      runs.large.push(await measure(kind, format, 100_000));
    }
    const [small, large] = [summarise(runs.small), summarise(runs.large)];
    const ratio = large.seconds / small.seconds;
    isMissed ||=
      large.seconds >= TARGETS.seconds ||
      large.megabytes >= TARGETS.megabytes ||
      ratio > TARGETS.ratio;
    const rounded = (value, places = 0) => Number(value.toFixed(places));
    table.push({
      list: `${kind}, ${format}`,
      'file MB': rounded(large.fileMegabytes, 1),
      '10,000: s': rounded(small.seconds, 1),
      '100,000: s': rounded(large.seconds, 1),
      ratio: rounded(ratio, 1),
      'peak MB': rounded(large.megabytes),
      'site median ms': rounded(large.median),
      'site slowest ms': rounded(large.slowest),
    });
  }
}
console.table(table);
if (isMissed) fail(`A target was missed: ${JSON.stringify(TARGETS)}.`);
