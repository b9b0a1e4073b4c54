// Counts what the resume reader gets right, leaves blank and gets wrong, by field.
// Usage: npm run bench:resumes [-- folder]. The folder's expected.json has the right values by file
// name. A field that is left out is not counted, and null means that the resume does not give it.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CHROMIUM_FLAGS, findChromium } from './lib/chromium.js';
import { prepare } from './lib/prepare.js';

prepare(['backend']);
const { chromium } = await import('playwright');
const RESUMES = '../backend/dist/modules/candidates/resumes';
const { asResume } = await import(`${RESUMES}/resume-kind.js`);
const { readInChildProcess } = await import(`${RESUMES}/read-in-child-process.js`);
const { suggestFrom } = await import(`${RESUMES}/suggestions.js`);
const { spellingsOf } = await import(`${RESUMES}/../skills/spellings.js`);
const { plainWords } = await import('../backend/dist/shared/text.js');

/** A job that has not ended is counted up to this day. */
const TODAY = new Date('2026-12-01');

const given = process.argv[2];
const folder = given
  ? resolve(process.env.INIT_CWD ?? '.', given)
  : join(import.meta.dirname, 'bench/resumes');
const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));

let browser;

/** A web page is the source of a PDF. */
async function bytesOf(name) {
  const bytes = readFileSync(join(folder, name));
  if (!name.endsWith('.html')) return bytes;
  browser ??= await chromium.launch({ executablePath: await findChromium(), args: CHROMIUM_FLAGS });
  const page = await browser.newPage();
  await page.setContent(bytes.toString());
  return page.pdf({ format: 'A4' }).finally(() => page.close());
}

async function suggestionsOf(name) {
  // Under a name that says nothing, as a file's name is a clue to the person's.
  const file = asResume({ name: 'cv', bytes: await bytesOf(name) });
  return suggestFrom((await readInChildProcess(file)).lines ?? [], file.name, [], TODAY);
}

const keyOf = (field, value) =>
  field === 'phone'
    ? value.replace(/\D/g, '')
    : ['fullName', 'email'].includes(field)
      ? value.toLowerCase()
      : plainWords(String(value));
const jobOf = ({ title, employer, from, to }) => [title, employer, from, to ?? 'now'].join(' | ');

/** One `[verdict, wanted, got]` for a value, and one for each item of a list. */
function judge(field, wanted, got) {
  if (field === 'workHistory')
    return wanted.map((job) => {
      const found = got.filter(({ from }) => from === job.split(' | ')[2]).map(jobOf);
      const isRight = found.some((one) => plainWords(one) === plainWords(job));
      return [isRight ? 'right' : found.length > 0 ? 'wrong' : 'blank', job, found.join('; ')];
    });
  if (Array.isArray(wanted)) {
    const found = got.flatMap(spellingsOf).map(plainWords);
    return wanted.map((one) => [found.includes(plainWords(one)) ? 'right' : 'blank', one, null]);
  }
  if (got === null) return [[wanted === null ? 'right' : 'blank', wanted, got]];
  const isRight = wanted !== null && keyOf(field, wanted) === keyOf(field, got);
  return [[isRight ? 'right' : 'wrong', wanted, got]];
}

const counts = {};
try {
  for (const [name, fields] of Object.entries(expected)) {
    const suggestions = await suggestionsOf(name);
    for (const [field, values] of Object.entries(fields)) {
      counts[field] ??= { right: 0, blank: 0, wrong: 0 };
      for (const [verdict, wanted, got] of judge(field, values, suggestions[field])) {
        counts[field][verdict]++;
        if (verdict !== 'right') console.log(`${name}, ${field}: wanted ${wanted}, got ${got}`);
      }
    }
  }
} finally {
  await browser?.close();
}
console.log(`${Object.keys(expected).length} resumes`);
console.table(counts);
