import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { Product } from '../../lib/product.js';
import { addBusyRole } from '../busy-role.js';
import { seed } from '../seed.js';

const LEADS = 100_000;

/** The seed's resumes are plain text, which is far less work to draw than the PDFs that people send. */
function twoPagesOf(text) {
  const pdf = new PDFDocument();
  pdf.text(text).addPage().text(text).end();
  return buffer(pdf);
}

async function addRole(product) {
  const { id } = await addBusyRole(product);
  const { rows } = await product.query('SELECT text FROM resumes LIMIT 1');
  await product.query(
    `UPDATE resumes SET name = 'resume.pdf', media_type = 'application/pdf', bytes = $2, size = length($2::bytea)
     WHERE id IN (SELECT resume_id FROM applications WHERE job_role_id = $1)`,
    [id, await twoPagesOf(rows[0].text)],
  );
  return id;
}

/** Runs `work` on the product, with 100,000 leads and a busy role. A `kept` folder is seeded only once. */
export async function withAgency(kept, work) {
  const product = new Product();
  if (kept) {
    rmSync(product.folder, { recursive: true });
    mkdirSync(kept, { recursive: true, mode: 0o700 });
    product.folder = kept;
  }
  try {
    const data = join(product.folder, 'data');
    if (!existsSync(data)) await seed(data, LEADS);
    await product.startWithOwner();
    const { rows } = await product.query(
      `SELECT id FROM job_roles WHERE title = 'Solar Consultant'`,
    );
    return await work(product, rows[0]?.id ?? (await addRole(product)));
  } finally {
    await (kept ? product.process && product.stop() : product.remove());
  }
}
