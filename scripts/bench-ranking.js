// Times the ranking of 50,000 candidates for a role, through the built product's API.
import { prepare } from './lib/prepare.js';

prepare();
const { Product } = await import('./lib/product.js');
const { COMMON_SKILLS } = await import('../backend/dist/modules/candidates/resumes/suggestions.js');

const [CANDIDATES, RUNS, TARGET] = [50_000, 30, 300];
const PLACES = [
  'Geelong VIC',
  'Melbourne, Victoria',
  'Sydney, NSW 2000',
  'Perth',
  'Logan, QLD',
  '',
];

function row(_, at) {
  const skills = Array.from(
    { length: 3 + (at % 8) },
    (_, nth) => COMMON_SKILLS[(at * 7 + nth * (1 + (at % 11))) % COMMON_SKILLS.length],
  );
  if (at % 20 === 0) skills.push('Café management');
  return `Person ${at},p${at}@example.com,"${PLACES[at % 6].replace('Logan', `Town ${at % 1_999}`)}","${skills.join(', ')}",${at % 15},${55_000 + (at % 70) * 1_000}`;
}

const product = await new Product().startWithOwner();
try {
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
  for (const wanted of [5, 15]) {
    const { id } = await product.call('POST', 'admin/job-roles', {
      clientCompanyId: client.id,
      title: 'Solar Consultant',
      location: 'Geelong, VIC',
      skills: COMMON_SKILLS.slice(0, wanted),
      minYearsExperience: 3,
      salaryMax: 90_000,
    });
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const began = performance.now();
      const ranked = await product.call('GET', `admin/job-roles/${id}/ranking`);
      times.push(Math.round(performance.now() - began));
      if (ranked.length !== 20 || !(ranked[0].score > 50)) throw new Error('The ranking is wrong.');
    }
    times.sort((a, b) => a - b);
    table.push({
      'skills wanted': wanted,
      'median ms': times[RUNS >> 1],
      'slowest ms': times.at(-1),
    });
  }
  console.table(table);
  if (table.some((line) => line['slowest ms'] >= TARGET)) {
    console.error(`The target of ${TARGET} ms was missed.`);
    process.exitCode = 1;
  }
} finally {
  await product.remove();
}
