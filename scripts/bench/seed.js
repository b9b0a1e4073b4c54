// Makes a data folder with three years of an agency's records. The same size gives the same rows.
import pg from 'pg';
import { READER_VERSION } from '../../backend/dist/modules/candidates/resumes/reading.task.js';
import { startEmbeddedPostgres } from '../../backend/dist/platform/database/embedded/embedded-postgres.js';
import { Product } from '../lib/product.js';
import { chance, list, pick } from './picks.js';
import { EMAIL, ENQUIRY, NOTE, RESUME, SKILLS, TOWNS, TRADES, written } from './writing.js';

/** One person in five has one of these, so each is about 1% of the records. */
export const COMMON_SURNAMES = `Smith Jones Williams Brown Wilson Taylor Nguyễn Johnson Martin White
  Anderson Walker Thompson Kelly O’Brien Singh Harris Robinson Campbell Kowalski`.split(/\s+/);
const STEMS =
  'Ash Black Cart Dun Ell Fair Gold Hart Iron Kings Lock Mar North Oak Pem Red Stan Thorn Under Whit';
const JOINS = 'en er ing ley on brook den el';
const ENDINGS = 'by ford ham land man ridge son ton well wood worth field';
const FIRST = `Olivia Jack Charlotte Noah Amelia William Isla Oliver Mia Thomas Priya James Grace Lucas Linh
  Henry Chloe Ethan Zoe José Ruby Wei Sophie Liam Fatima Daniel Emily Marcus Hannah Ravi`;

const surname = (
  salt,
) => `CASE WHEN ${chance(salt)} < 20 THEN ${pick(list(COMMON_SURNAMES.join(' ')), salt + 2)}
  ELSE ${pick(list(STEMS), salt + 4)} || ${pick(list(JOINS), salt + 6)} || ${pick(list(ENDINGS), salt + 8)} END`;

const people = (count, salt) => `(
  SELECT n, at, first || ' ' || last AS name, firm || ' ' || trade AS company,
    search_fold(first || '.' || translate(last, '’', '') || n || '@' || firm || trade || '.example') AS email,
    '04' || lpad((abs(hashint4(n * ${salt})) % 100000000)::text, 8, '0') AS phone
  FROM (SELECT n, now() - (${count} - n) * interval '1095 days' / ${count} AS at, ${pick(list(FIRST), salt)} AS first,
          ${surname(salt + 10)} AS last, ${pick(list(STEMS), salt + 20)} || ${pick(list(ENDINGS), salt + 22)} AS firm,
          ${pick(list(TRADES), salt + 24)} AS trade
        FROM generate_series(1, ${count}) n) named) person`;

const statements = (leads) => [
  `INSERT INTO leads (created_at, updated_at, full_name, email, phone, company_name, status, source, lead_source,
     urgency_score, notes, assigned_to, awaiting_reply_since, follow_up_on, first_asked_at, first_replied_at, contacted_at)
   SELECT at, at, name, email, phone, company, status, ${pick(list('contact contact ad ad guide referral'), 5)},
     CASE WHEN ${chance(7)} < 50 THEN 'Booking form' ELSE 'campaign-' || n % 40 END, 1 + n % 3,
     CASE WHEN ${chance(9)} < 30 THEN ${written(NOTE, 2, 301)} END,
     CASE WHEN status <> 'new' THEN 1 END, CASE WHEN status = 'new' AND n % 20 = 1 THEN at END,
     CASE WHEN n % 100 = 3 THEN at::date + 30 END, CASE WHEN status <> 'new' THEN at END, replied, replied
   FROM ${people(leads, 101)},
     LATERAL (SELECT CASE WHEN n % 10 = 0 THEN 'client'
       ELSE ${pick(list('new new contacted contacted booked call_done not_ready closed closed dnq'), 3)} END AS status) chosen,
     LATERAL (SELECT CASE WHEN status <> 'new' THEN least(at + n % 600 * interval '1 minute', now()) END AS replied) reply`,
  `INSERT INTO client_companies (created_at, updated_at, company_name, contact_name, email, phone, converted_from_lead_id)
   SELECT created_at, created_at, company_name, full_name, email, phone, id FROM leads WHERE status = 'client' ORDER BY id`,
  `UPDATE leads SET client_company_id = id / 10, converted_at = created_at WHERE status = 'client'`,
  `INSERT INTO submissions (created_at, lead_id, kind, form, answers)
   SELECT created_at, id, 'contact', 'Booking form', jsonb_build_object('fullName', full_name, 'email', email, 'phone', phone) FROM leads`,
  `INSERT INTO activity (created_at, lead_id, kind, summary, status, body, subject_label, actor_type, actor_name)
   SELECT created_at, n, kind, summary, entry.status, body, full_name, 'staff', 'Mia Tran' FROM leads lead (n), LATERAL (VALUES
     ('submission', 'Sent the booking form', 'new', CASE WHEN ${chance(19)} < 40 THEN ${written(ENQUIRY, 2, 401)} END, true),
     ('mail', 'Emailed ' || email, NULL, NULL, true),
     ('call', 'Logged a call', NULL, ${written(NOTE, 2, 501)}, ${chance(9)} < 20),
     ('note', 'Added a note', NULL, notes, notes IS NOT NULL),
     ('status', 'Changed the status', status, NULL, status <> 'new')) entry (kind, summary, status, body, is_there)
   WHERE is_there ORDER BY n`,
  `INSERT INTO conversations (created_at, last_message_at, topic) SELECT created_at, created_at, 'lead' FROM leads WHERE id % 10 = 0 ORDER BY id`,
  `INSERT INTO messages (created_at, conversation_id, key, thread_ids, direction, kind, from_address, from_name, to_addresses, cc_addresses, subject, text)
   SELECT created_at, id / 10, n, '{}', 'in', 'personal', email, full_name, '{hello@example.com}', '{}', 'Hiring for ' || company_name,
     ${written(EMAIL, 4, 601)} || chr(10) || full_name
   FROM leads, generate_series(id, id + 2) n WHERE id % 10 = 0 ORDER BY n`,
  `INSERT INTO message_links (created_at, message_id, lead_id, is_by_address) SELECT created_at, id, conversation_id * 10, true FROM messages`,
  `INSERT INTO alerts (created_at, updated_at, lead_id, alert_type, message, email, is_dismissed)
   SELECT created_at, created_at, id, 'new_lead', 'New enquiry from ' || full_name, email, id < ${leads - 30} FROM leads`,
  `INSERT INTO mail_messages (created_at, lead_id, alert_id, message_id, template, recipient, subject_line, html, text, status, sent_at)
   SELECT created_at, lead_id, id, '<' || id || '@example.com>', 'alert', 'owner@example.com', message, message, message, 'sent', created_at FROM alerts`,
  // As they would be by now, or the product would spend the run catching up on three years of them.
  `INSERT INTO alert_occasions SELECT concat_ws(' ', 'leads.awaiting_reply_since', id, extract(epoch FROM awaiting_reply_since))
   FROM leads WHERE awaiting_reply_since IS NOT NULL`,
  `INSERT INTO follow_ups (created_at, updated_at, lead_id, due_on, is_alerted)
   SELECT created_at, created_at, id, follow_up_on, true FROM leads WHERE follow_up_on IS NOT NULL`,
  `INSERT INTO candidates (created_at, updated_at, full_name, email, phone, location, skills, years_experience, experience)
   SELECT at, at, name, email, phone, ${pick(list(TOWNS), 13)}, ARRAY[${pick(list(SKILLS), 15)}, ${pick(list(SKILLS), 17)}], n % 15,
     n % 15 || ' years in sales and service at ' || company || '.' FROM ${people(leads / 2, 201)}`,
  `INSERT INTO activity (created_at, candidate_id, kind, summary, body, subject_label, actor_type, actor_name)
   SELECT created_at, n, 'note', 'Added a note', ${written(NOTE, 1, 701)}, full_name, 'staff', 'Mia Tran' FROM candidates candidate (n) WHERE n % 5 = 0`,
  `INSERT INTO resumes (created_at, candidate_id, name, media_type, size, sha256, bytes, status, next_attempt_at, text, words, reader_version)
   SELECT created_at, n, 'resume.txt', 'text/plain', length(text), md5(text), convert_to(text, 'UTF8'), 'read', created_at, text, resume_words(text), ${READER_VERSION}
   FROM candidates candidate (n), concat_ws(chr(10), full_name, email, phone, location, ${written(RESUME, 10, 801)}) text WHERE n % 5 < 2`,
  `INSERT INTO job_roles (created_at, updated_at, client_company_id, title, location, status, description)
   SELECT created_at, created_at, id, 'Sales Representative', ${pick(list(TOWNS), 21)}, CASE WHEN id % 10 < 5 THEN 'complete' ELSE 'active' END,
     'Full-time, with training provided.' FROM client_companies, LATERAL (SELECT id AS n) numbered ORDER BY id`,
  `INSERT INTO proposals (created_at, updated_at, token, client_company_id, job_role_id, client_name, contact_person, contact_email,
     role_title, fee_cents, status, sent_at, expires_at, signed_at, signer_name, created_by)
   SELECT created_at, created_at, md5(id::text) || '00000000', id, id, company_name, contact_name, email, 'Sales Representative', 350000,
     CASE WHEN id % 10 < 6 THEN 'signed' WHEN created_at > now() - interval '29 days' THEN 'sent' ELSE 'expired' END,
     created_at, created_at + CASE WHEN id % 10 < 6 THEN interval '30 days' ELSE interval '29 days 12 hours' END,
     CASE WHEN id % 10 < 6 THEN least(created_at + id % 200 * interval '1 hour', now()) END, CASE WHEN id % 10 < 6 THEN contact_name END, 'Mia Tran'
   FROM client_companies ORDER BY id`,
  `INSERT INTO proposal_events (created_at, last_seen_at, proposal_id, event_type)
   SELECT created_at, created_at, id, event FROM proposals, unnest('{email_open,view,view}'::text[]) event WHERE id % 3 > 0`,
  `INSERT INTO matches (created_at, updated_at, job_role_id, candidate_id, status, shared_at)
   SELECT created_at, created_at, id, id * 5 - place, CASE WHEN place = 0 AND status = 'complete' THEN 'hired' ELSE 'matched' END, created_at
   FROM job_roles, generate_series(0, 2) place`,
  `INSERT INTO applications (created_at, updated_at, job_role_id, candidate_id, full_name, email, phone, location, qualified, applied_at, stage_changed_at, stage)
   SELECT created_at, created_at, (id + 4) / 5, id, full_name, email, phone, location, qualified, created_at, created_at,
     CASE WHEN qualified IS NULL THEN 'new' WHEN qualified THEN 'to_call' ELSE 'rejected' END
   FROM candidates, LATERAL (SELECT CASE WHEN id < ${leads / 2 - 20} THEN id % 3 > 0 END AS qualified) review`,
  `UPDATE applications row SET stage = CASE status WHEN 'hired' THEN 'hired' ELSE 'presented' END
   FROM matches entry WHERE entry.job_role_id = row.job_role_id AND entry.candidate_id = row.candidate_id`,
  `INSERT INTO interviews (created_at, updated_at, match_id, starts_at, minutes, contact_name, contact_email, uid)
   SELECT created_at, created_at, id, created_at + interval '3 days', 30, 'Jo Citizen', 'jo' || job_role_id || '@example.com', id FROM matches WHERE id % 3 = 0`,
  // Calls cannot overlap, so past 100,000 leads they are shorter.
  `INSERT INTO bookings (created_at, updated_at, lead_id, token, kind, starts_at, ends_at, email, phone, time_zone, uid)
   SELECT created_at, created_at, id, id, 'hiring', created_at + interval '2 days', created_at + interval '2 days' + least(interval '15 minutes', interval '1090 days' / ${leads}),
     email, phone, 'Australia/Melbourne', id
   FROM leads WHERE status IN ('booked', 'client')`,
  `INSERT INTO placements (created_at, updated_at, job_role_id, candidate_id, start_date, fee_cents, search_began_at, awaits_invoice, guarantee_ends_on)
   SELECT at, at, job_role_id, candidate_id, at, 350000, created_at, false, at::date + 14
   FROM matches, LATERAL (SELECT least(created_at + id % 40 * interval '1 day', now()) AS at) hired WHERE status = 'hired' ORDER BY at`,
  `INSERT INTO stored_files (created_at, name, media_type, bytes, sha256) VALUES (now(), 'invoice.pdf', 'application/pdf', '', '')`,
  `INSERT INTO invoices (created_at, updated_at, number, placement_id, client_company_id, issued_on, due_at, total_cents, gst_cents, document, file_id, paid_on, reminded_at, found_overdue_at,
     token, paid_cents, balance_cents)
   SELECT created_at, created_at, id, id, job_role_id, start_date, created_at + interval '1 day', 350000, 31818,
     '{"seller": {"timeZone": "Australia/Melbourne"}, "buyer": {"name": "Sunward Solar"}, "description": "Placement fee"}', (SELECT max(id) FROM stored_files),
     CASE WHEN id % 50 > 0 THEN start_date END, created_at + interval '1 day', created_at + interval '1 day',
     md5(id::text), CASE WHEN id % 50 > 0 THEN 350000 ELSE 0 END, CASE WHEN id % 50 > 0 THEN 0 ELSE 350000 END FROM placements`,
  `INSERT INTO payments (created_at, invoice_id, kind, amount_cents, paid_on, method, source)
   SELECT created_at, id, 'payment', paid_cents, paid_on, 'bank_transfer', 'staff' FROM invoices WHERE paid_on IS NOT NULL`,
];

/** Indexes and foreign keys are far quicker to make after the rows than to keep up with them. */
const PUT_OFF = `
  SELECT format('DROP INDEX %s', indexrelid::regclass) AS drop, pg_get_indexdef(indexrelid) AS make
  FROM pg_index JOIN pg_class ON pg_class.oid = indrelid
  WHERE relnamespace = 'public'::regnamespace AND NOT indisunique AND NOT indisexclusion
  UNION ALL
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype = 'f'`;

async function fill(db, leads) {
  const { rows } = await db.query(PUT_OFF);
  for (const sql of [
    `SET maintenance_work_mem = '512MB'; SET work_mem = '256MB'; SET jit = off`,
    // As in a restore: the check for overlapping interviews would take a lock for each of them.
    'SET firstday.is_restoring = on',
    ...rows.map(({ drop }) => drop),
    ...statements(leads),
    ...rows.map(({ make }) => make),
    'VACUUM ANALYZE',
  ])
    await db.query(sql);
}

/** Firstday makes the tables and the owner. It is stopped for the rest, as its schedules write too. */
export async function seed(DATA_DIR, leads) {
  const product = new Product();
  await product.startWithOwner({ DATA_DIR }).finally(() => product.remove());
  const { url, stop } = await startEmbeddedPostgres(DATA_DIR);
  const db = new pg.Client(url);
  try {
    await db.connect();
    await fill(db, leads);
  } finally {
    await db.end();
    await stop();
  }
}
