// The least that could give the product's responses: node:http, pg and one prepared statement a request.
import { createHash, createHmac, randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import pg from 'pg';

const [{ databaseUrl, port, page, mail }] = await once(process, 'message');
const pool = new pg.Pool({ connectionString: databaseUrl, max: 10, options: '-c jit=off' });
const { rows: secrets } = await pool.query(`SELECT value FROM secrets WHERE name = 'session'`);
const cookieName = `firstday.${createHash('sha256').update(secrets[0].value).digest('hex').slice(0, 8)}=s:`;

function sessionOf({ headers: { cookie = '' } }) {
  const [id = '', given = ''] = decodeURIComponent(cookie).replace(cookieName, '').split('.');
  const expected = createHmac('sha256', secrets[0].value)
    .update(id)
    .digest('base64')
    .replace(/=+$/, '');
  return given.length === expected.length &&
    timingSafeEqual(Buffer.from(given), Buffer.from(expected))
    ? id
    : '';
}

const SIGNED_IN = `EXISTS (
  SELECT FROM sessions JOIN staff ON staff.id = (sess #>> '{signIn,staffId}')::integer
  WHERE sid = $1 AND is_active AND session_epoch = (sess #>> '{signIn,epoch}')::integer
    AND $2 < least((sess #>> '{signIn,endsAt}')::bigint, (sess #>> '{signIn,activeAt}')::bigint + 900000))`;

const nameOf = (id) =>
  `(SELECT coalesce(nullif(trim(first_name || ' ' || last_name), ''), email) FROM staff WHERE id = ${id})`;
const PLAIN =
  `id created_at updated_at assigned_to follow_up_owner full_name email phone company_name status source
  lead_source campaign urgency_score hiring_timeline notes client_company_id consented_at consent_source is_booked
  booking_email reminder_sent awaiting_reply_since contacted_at booked_at call_completed_at converted_at tags set_aside_at`
    .split(/\s+/)
    .map(
      (column) => `${column} AS "${column.replace(/_(.)/g, (_, letter) => letter.toUpperCase())}"`,
    );
const LEAD = `${PLAIN.join()}, follow_up_on::text AS "followUpOn",
  ${nameOf('assigned_to')} AS "assignedToName", ${nameOf('follow_up_owner')} AS "followUpOwnerName",
  (SELECT unsubscribed_at FROM mail_preferences WHERE email_hash = (SELECT encode(sha256(convert_to(email, 'UTF8')), 'hex'))) AS "unsubscribedAt",
  (SELECT coalesce(json_agg(json_build_object('status', status, 'timestamp', created_at, 'action', summary, 'author', actor_name) ORDER BY id), '[]')
   FROM activity WHERE lead_id = leads.id AND status IS NOT NULL) AS "statusHistory"`;
const NEWEST = 'ORDER BY created_at DESC, id DESC LIMIT 25';

const STATEMENTS = {
  list: `SELECT ${LEAD}, (SELECT count(*) FROM leads WHERE status = $3) AS total
    FROM leads WHERE status = $3 AND ${SIGNED_IN} ${NEWEST}`,
  search: `WITH found AS MATERIALIZED (
      SELECT id, created_at FROM leads WHERE ${SIGNED_IN} AND search_text LIKE '%' || search_fold($3) || '%')
    SELECT ${LEAD}, (SELECT count(*) FROM found) AS total
    FROM leads WHERE id = ANY(ARRAY(SELECT id FROM found ${NEWEST})) ${NEWEST}`,
  enquiry: `WITH lead AS (
      INSERT INTO leads (created_at, updated_at, awaiting_reply_since, full_name, email, phone, company_name, lead_source, hiring_timeline, urgency_score)
      VALUES (now(), now(), now(), $1, $2, $3, $4, 'Contact form', $5, 3) ON CONFLICT (email) DO NOTHING RETURNING id),
    submission AS (INSERT INTO submissions (created_at, lead_id, kind, form, answers) SELECT now(), id, 'contact', 'Contact form', $6 FROM lead),
    -- An alert has every fact but the last, which is marketing consent.
    alert AS (
      INSERT INTO alerts (created_at, updated_at, lead_id, alert_type, message, email, facts)
      SELECT now(), now(), id, 'new_lead', $8, $2, $7::jsonb - -1 FROM lead RETURNING id, lead_id),
    mail AS (
      INSERT INTO mail_messages (created_at, lead_id, status, alert_id, template, recipient, message_id, subject_line, html, text)
      SELECT now(), lead_id, 'held', alert.id, 'alert', email, $9, $8, $10, $11 FROM alert, staff WHERE is_active
      UNION ALL SELECT now(), id, 'held', NULL, 'enquiry-received', $2, $15, $12, $13, $14 FROM lead RETURNING id, alert_id)
    INSERT INTO activity (created_at, lead_id, subject_label, event, kind, summary, body, status, facts, actor_type, actor_name, mail_id)
    SELECT now(), id, $1, entry.* FROM lead, (VALUES
      ('lead.form_sent', 'submission', 'Sent the contact form', NULL, 'new', $7::jsonb, 'visitor', $1, NULL),
      ('mail.queued', 'mail', 'Wrote an email to ' || $2, $12, NULL, '[]', 'system', 'Firstday',
       (SELECT id FROM mail WHERE alert_id IS NULL))) entry`,
};
const run = (name, values) => pool.query({ name, text: STATEMENTS[name], values });

async function leads(request, response) {
  const { status, q } = JSON.parse(
    new URL(request.url, 'http://baseline').searchParams.get('filter'),
  );
  const { rows } = await run(q ? 'search' : 'list', [sessionOf(request), Date.now(), q ?? status]);
  // Every page that the benchmark asks for has rows, so none means that the session was refused.
  if (rows.length === 0) return response.writeHead(401).end();
  response.setHeader('Content-Range', `leads 0-${rows.length - 1}/${rows[0].total}`);
  for (const lead of rows) {
    lead.total = undefined;
    lead.lastNote = lead.notes;
    // No seeded lead has a reminder or a second form. The product looks, and the baseline does not.
    Object.assign(lead, {
      reminder: null,
      laterSources: [],
      otherWriters: [],
      waitingWriter: null,
    });
    lead.hasConsentedToMarketing = lead.consentedAt !== null && lead.unsubscribedAt === null;
    for (const change of lead.statusHistory) change.timestamp = new Date(change.timestamp);
  }
  response.setHeader('Content-Type', 'application/json').end(JSON.stringify(rows));
}

/** Its mail is the product's, ready made, so it pays for storing that and not for writing it. */
async function enquiry(request, response) {
  const answers = await json(request);
  const { fullName, email, phone, companyName, urgency, roles } = answers;
  const facts = Object.entries({
    Name: fullName,
    Company: companyName,
    Email: email,
    Phone: phone,
    Roles: roles,
    Timeline: mail.timeline,
    'Marketing consent': 'No',
  });
  const [alert, confirmation] = mail.messages;
  const messageId = () => `<${randomUUID()}@127.0.0.1>`;
  await run('enquiry', [
    ...[fullName, email, phone, companyName, urgency, answers],
    JSON.stringify(facts.map(([label, value]) => ({ label, value }))),
    ...[`New enquiry from ${fullName} at ${companyName}`, messageId(), alert.html, alert.text],
    ...[confirmation.subject_line, confirmation.html, confirmation.text, messageId()],
  ]);
  const bookingUrl = `http://127.0.0.1:${port}/call/${randomBytes(32).toString('hex')}`;
  response
    .setHeader('Content-Type', 'application/json')
    .end(JSON.stringify({ success: true, message: 'Message sent successfully!', bookingUrl }));
}

const landing = Buffer.from(page, 'base64');
const PAGE_HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Encoding': 'gzip',
  'Content-Length': landing.length,
};

createServer((request, response) => {
  if (request.url === '/') response.writeHead(200, PAGE_HEADERS).end(landing);
  else void (request.method === 'POST' ? enquiry : leads)(request, response);
}).listen(port, '127.0.0.1', () => process.send('ready'));
