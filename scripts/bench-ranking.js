// Times the ranking and filtering of 50,000 candidates, through the built product's API.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepare } from './lib/prepare.js';

prepare();
const { default: pg } = await import('pg');
const { paths } = await import('../backend/dist/platform/config/paths.js');
const { startEmbeddedPostgres } =
  await import('../backend/dist/platform/database/embedded/embedded-postgres.js');
const { READER_VERSION } =
  await import('../backend/dist/modules/candidates/resumes/reading.task.js');
const { Product } = await import('./lib/product.js');

const [CANDIDATES, RUNS, TARGET] = [50_000, 30, 300];
const TOWNS = JSON.parse(readFileSync(paths.towns, 'utf8'));
const SKILLS = `Solar sales, Battery storage, Door-to-door, HubSpot, Quoting, Cold calling,
  Lead generation, Negotiation, Customer service, Account management, B2B sales, Salesforce, Tenders,
  Microsoft Excel, Site assessment, Payroll, Xero, MYOB, Bookkeeping, Data entry, Rostering, Invoicing,
  Scheduling, Zendesk, Retail sales, Forklift licence, White card, First aid, Rigging, Welding,
  Carpentry, Plastering, Tiling, Roofing, Aged care, Barista, Stocktake, Procurement, Dispatch,
  Reception, Minute taking, Café management, Python, SQL, AutoCAD, Drafting, Surveying`.split(
  /,\s+/,
);

function row(_, at) {
  const skills = Array.from(
    { length: 3 + (at % 8) },
    (_, nth) => SKILLS[(at * 7 + nth * (1 + (at % 11))) % SKILLS.length],
  );
  const { name, state } = TOWNS[at % TOWNS.length];
  const location = ['Geelong VIC', 'Melbourne', `${name} ${state}`, name, ''][at % 5];
  return `Person ${at},p${at}@example.com,"${location}","${skills.join(', ')}",${at % 4 ? at % 15 : ''},${55_000 + (at % 70) * 1_000}`;
}

/** Each has 300 words, and names six skills. */
const RESUMES = `
  INSERT INTO resumes (created_at, candidate_id, chosen_at, name, media_type, size, sha256, bytes,
    status, next_attempt_at, text, words, reader_version, suggestions)
  SELECT now(), id, now(), 'Resume.txt', 'text/plain', 1, md5(id::text), 'x',
    'read', now(), text, resume_words(text), ${READER_VERSION}, '{"skills":[],"location":"Ballarat VIC","yearsExperience":4}'
  FROM candidates, LATERAL (SELECT string_agg(CASE
    WHEN nth % 50 = 0 THEN ($1::text[])[1 + (id * 13 + nth * (1 + id % 7)) % cardinality($1)] || chr(10)
    ELSE 'word' || (id * nth) % (7 * nth) || CASE WHEN nth % 10 = 0 THEN chr(10) ELSE '' END END, ' ') AS text
    FROM generate_series(1, 300) nth) written`;

const product = new Product();
const DATA_DIR = join(product.folder, 'data');

async function giveResumes() {
  const db = new pg.Client((await startEmbeddedPostgres(DATA_DIR, { mayShare: true })).url);
  await db.connect();
  await db.query(RESUMES, [SKILLS]);
  await db.query('VACUUM ANALYZE');
  await db.end();
}

async function time(name, path, isRight) {
  const times = [];
  for (let run = 0; run <= RUNS; run++) {
    const began = performance.now();
    const rows = await product.call('GET', path);
    times.push(Math.round(performance.now() - began));
    if (rows.length !== 20 || !isRight(rows)) throw new Error(`${name} is wrong.`);
  }
  const [first, ...rest] = times;
  rest.sort((a, b) => a - b);
  return { name, 'first ms': first, 'median ms': rest[RUNS >> 1], 'slowest ms': rest.at(-1) };
}

try {
  await product.startWithOwner({ DATA_DIR });
  const heading = 'Name,Email,Location,Skills,Years of experience,Expected salary';
  const file = new FormData();
  file.set(
    'file',
    new Blob([[heading, ...Array.from({ length: CANDIDATES }, row)].join('\n')]),
    'pool.csv',
  );
  const { created } = await product.call('POST', 'admin/candidates/import', file);
  if (created !== CANDIDATES) throw new Error(`Only ${created} candidates were made.`);
  const client = await product.call('POST', 'admin/client-companies', {
    companyName: 'Sunward Solar',
    contactName: 'Jo',
    email: 'jo@example.com',
  });

  const table = [];
  async function timeRanking(name, skills) {
    const { id } = await product.call('POST', 'admin/job-roles', {
      clientCompanyId: client.id,
      title: 'Solar Consultant',
      location: 'Geelong, VIC',
      skills,
      minYearsExperience: 3,
      salaryMax: 90_000,
    });
    const path = `admin/job-roles/${id}/ranking`;
    table.push(await time(`${skills.length} skills, ${name}`, path, ([best]) => best.score > 50));
  }
  await timeRanking('no resumes', SKILLS.slice(-5));
  await timeRanking('no resumes', SKILLS.slice(-15));
  await giveResumes();
  await timeRanking('a resume each', SKILLS.slice(0, 5));
  await timeRanking('a resume each', SKILLS.slice(5, 20));
  for (const filter of [
    { near: 'Geelong', withinKm: 100, minYears: 3 },
    { skills: ['Solar sales', 'Xero'] },
  ]) {
    const path = `admin/candidates?range=[0,19]&filter=${JSON.stringify(filter)}`;
    table.push(await time(`Filter by ${Object.keys(filter)[0]}`, path, () => true));
  }
  console.table(table);
  if (table.some((line) => line['slowest ms'] >= TARGET)) {
    console.error(`The target of ${TARGET} ms was missed.`);
    process.exitCode = 1;
  }
} finally {
  await product.remove();
}
