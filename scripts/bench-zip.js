// Times a zip of resumes on the built product, while a visitor keeps loading the site.
import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { prepare } from './lib/prepare.js';
import { fail } from './lib/shell.js';

prepare();
const { zipSync } = await import('fflate');
const { default: PDFDocument } = await import('pdfkit');
const { Product } = await import('./lib/product.js');

const FILES = Number(process.env.FILES ?? 1_000);
const MOST_MEGABYTES = 400;
const GIVEN = 'Ava Ben Cleo Dev Eli Faye Gus Hana Ivan Jade'.split(' ');
const SYLLABLES = 'bar cor dan fel gar hol lin mor ren wick'.split(' ');

function personAt(at) {
  const surname = Array.from(String(at + 100), (digit) => SYLLABLES[digit]).join('');
  const name = `${GIVEN[at % 10]} ${surname[0].toUpperCase()}${surname.slice(1)}`;
  return { name, email: `person${at}@example.com`, file: `cv${at}.pdf` };
}

function resumeOf({ name, email }) {
  const pdf = new PDFDocument();
  pdf
    .fontSize(22)
    .text(name)
    .fontSize(11)
    .text(`${email}\nGeelong VIC 3220\n\nSkills\nXero, Payroll\n\nExperience`);
  for (let year = 2024; year > 2012; year -= 3)
    pdf.text(
      `Bookkeeper, Bay Books, ${year - 3} - ${year}\n${'Kept the books for small firms. '.repeat(20)}\n\n`,
    );
  // In place of a photo and fonts, which are most of a real resume's size.
  pdf.file(randomBytes(200_000), { name: 'photo' });
  pdf.end();
  return buffer(pdf);
}

const people = Array.from({ length: FILES }, (_, at) => personAt(at));
// Half are named by a spreadsheet, and the rest are known only by what they say.
const rows = people.slice(0, FILES / 2).map(({ name, email, file }) => `${name},${email},${file}`);
const files = { 'candidates.csv': Buffer.from(['Name,Email,Resume file', ...rows].join('\n')) };
for (const person of people) files[`Resumes/${person.file}`] = await resumeOf(person);
const zip = new Blob([zipSync(files, { level: 1 })]);

const product = await new Product().startWithOwner();
const visits = [];

/** Returns the seconds that some work takes. */
async function timed(work) {
  const began = performance.now();
  let seconds;
  const working = work().then(() => (seconds = (performance.now() - began) / 1_000));
  while (seconds === undefined) {
    const asked = performance.now();
    await (await fetch(product.url)).text();
    visits.push(performance.now() - asked);
    await Promise.race([sleep(200), working]);
  }
  return Number(seconds.toFixed(1));
}

async function moveIn(expected) {
  const form = new FormData();
  form.set('file', zip, 'resumes.zip');
  let archive;
  const upload = await timed(
    async () => (archive = await product.call('POST', 'admin/resume-archives', form)),
  );
  const path = `admin/resume-archives/${archive.id}`;
  const reading = await timed(async () => {
    await product.call('POST', `${path}/import`);
    while ((archive = await product.call('GET', path)).status !== 'done') await sleep(1_000);
  });
  const filed = expected.reduce((sum, outcome) => sum + archive.counts[outcome], 0);
  if (filed !== FILES) fail(`Not every file was filed: ${JSON.stringify(archive.counts)}`);
  visits.sort((a, b) => a - b);
  return {
    'Zip, MB': Math.round(zip.size / 1e6),
    'Upload, s': upload,
    'Import, s': reading,
    'Peak memory, MB': Math.round(product.megabytes().peak),
    'Site’s median, ms': Math.round(visits[visits.length >> 1]),
    'Slowest, ms': Math.round(visits.splice(0).at(-1)),
  };
}

let table;
try {
  table = {
    'First time': await moveIn(['created', 'joined']),
    Again: await moveIn(['already_here']),
  };
} finally {
  await product.remove();
}
console.table(table);
if (table.Again['Peak memory, MB'] > MOST_MEGABYTES) fail(`It took over ${MOST_MEGABYTES} MB.`);
