// What must hold after the faults. Each check returns the records that break it.
const count = (from) => `(SELECT count(*) FROM ${from})`;
const repeated = (table, key, where) =>
  `SELECT ${key}, count(*) FROM ${table} WHERE ${where} GROUP BY ${key} HAVING count(*) > 1`;

/** A failed backup waits an hour, which is longer than the drill. */
const TASKS = `firstday_tasks.job WHERE name <> 'backup'`;

const SCHEDULED = {
  'unanswered-lead alert': ['alerts', 'lead_id', `alert_type = 'lead_unanswered'`],
  'follow-up alert': ['alerts', 'lead_id', `alert_type = 'follow_up_due'`],
  'overdue alert': ['alerts', 'client_company_id', `alert_type = 'invoice_overdue'`],
  'invoice reminder': [
    'mail_messages',
    'attachment_id',
    `template = 'invoice-reminder' AND status <> 'withdrawn'`,
  ],
  'proposal reminder': [
    'mail_messages',
    'proposal_id, subject_line',
    `template = 'proposal-reminder'`,
  ],
  'call reminder': [
    'mail_messages',
    'lead_id, recipient',
    `template = 'call' AND subject_line ILIKE '%coming up%'`,
  ],
  invoice: ['invoices', 'placement_id', 'true'],
};

const RULES = {
  'Each enquiry has one submission, entry, alert and confirmation': `SELECT email FROM leads WHERE NOT 1 = ALL(ARRAY[
    ${count('submissions WHERE lead_id = leads.id')},
    ${count(`activity WHERE lead_id = leads.id AND kind = 'submission'`)},
    ${count(`alerts WHERE lead_id = leads.id AND alert_type = 'new_lead'`)},
    ${count(`mail_messages WHERE lead_id = leads.id AND template = 'enquiry-received'`)}])`,
  'A lead’s follow-up date is that of its next open follow-up': `SELECT id FROM leads WHERE follow_up_on
    IS DISTINCT FROM (SELECT min(due_on) FROM follow_ups WHERE lead_id = leads.id AND done_at IS NULL)`,
  'Each alert has one message': `SELECT id FROM alerts WHERE ${count('mail_messages WHERE alert_id = alerts.id')} <> 1`,
  'Each converted lead has one client, and each client its lead': `SELECT leads.id, client.id FROM leads
    FULL JOIN client_companies client ON client.id = leads.client_company_id
    WHERE (leads.status IS NOT DISTINCT FROM 'client') <> (client.id IS NOT NULL)`,
  'A proposal is signed whole or not at all': `SELECT id FROM proposals WHERE NOT (status = 'signed')::integer = ALL(ARRAY[
    ${count('proposal_signatures WHERE proposal_id = proposals.id')},
    ${count('job_roles WHERE id = proposals.job_role_id')},
    ${count(`alerts WHERE proposal_id = proposals.id AND alert_type = 'proposal_signed'`)}])`,
  'Each signed proposal has one sealed PDF and one receipt': `SELECT id FROM proposals WHERE status = 'signed' AND NOT 1 = ALL(ARRAY[
    ${count(`proposal_seals JOIN stored_files file ON file.id = file_id WHERE proposal_id = proposals.id AND position('/ByteRange' IN bytes) > 0`)},
    ${count(`mail_messages WHERE proposal_id = proposals.id AND template = 'proposal-signed'`)}])`,
  'No PDF was made in vain': `SELECT name FROM stored_files
    WHERE id NOT IN (SELECT file_id FROM invoices UNION ALL SELECT file_id FROM proposal_seals WHERE file_id IS NOT NULL)`,
  'Each placement has filled its role, and is invoiced once due': `SELECT placements.id FROM placements JOIN job_roles role ON role.id = job_role_id
    WHERE role.status <> 'complete' OR (start_date <= $1)::integer <> ${count('invoices WHERE placement_id = placements.id')}`,
  'Each invoice has one message': `SELECT number FROM invoices
    WHERE ${count(`mail_messages WHERE client_company_id = invoices.client_company_id AND template = 'invoice'`)} <> 1`,
  'Invoice numbers have no gap or repeat': `SELECT number FROM (SELECT number, row_number() OVER (ORDER BY number) AS place FROM invoices) numbered WHERE number <> place`,
  'No task is left in the queue': `SELECT data, output FROM ${TASKS}`,
  ...Object.fromEntries(
    Object.entries(SCHEDULED).map(([name, parts]) => [
      `No ${name} was made twice`,
      repeated(...parts),
    ]),
  ),
};

/** Signing or paying withdraws these if they have yet to leave. */
const MAY_BE_WITHDRAWN = /proposal|reminder/i;

export async function check({ db, mailbox, crashes }, traffic) {
  const rowsOf = async (sql, values) => (await db.query(sql, values)).rows;
  const lost = [];
  for (const [table, fields] of traffic.ledger) {
    const where = Object.keys(fields).map((column, at) => `${column} = $${at + 1}`);
    const found = await rowsOf(
      `SELECT FROM ${table} WHERE ${where.join(' AND ')}`,
      Object.values(fields),
    );
    if (found.length === 0) lost.push({ table, ...fields });
  }
  const faults = { 'Every acknowledged write is there': lost };
  for (const [rule, sql] of Object.entries(RULES))
    faults[rule] = await rowsOf(sql, sql.includes('$1') ? [traffic.day(0)] : []);

  const made = {};
  for (const [name, [table, , where]] of Object.entries(SCHEDULED))
    made[name] = (await rowsOf(`SELECT FROM ${table} WHERE ${where}`)).length;
  const messages = await rowsOf('SELECT message_id AS id, subject_line, status FROM mail_messages');
  const ids = new Set(messages.map(({ id }) => id));
  const copies = [...mailbox.received];
  made.message = ids.size;
  made['withdrawn message'] = messages.filter(({ status }) => status === 'withdrawn').length;
  made['repeated message'] = copies.filter(([, subjects]) => subjects.length > 1).length;
  Object.assign(faults, {
    'Every message arrived, unless it was withdrawn': messages.filter(
      ({ id, subject_line, status }) =>
        status === 'withdrawn'
          ? !MAY_BE_WITHDRAWN.test(subject_line)
          : status !== 'sent' || !mailbox.received.has(id),
    ),
    'A repeat kept its Message-ID': copies.filter(([id]) => !ids.has(id)),
    'Every response was a success or a 503': traffic.surprises,
    'No process died by itself': crashes,
    'There was some of each to check': Object.keys(made).filter((name) => made[name] === 0),
  });
  return { faults, made };
}

/** How many messages, PDFs, invoices and tasks are still to be dealt with. */
export async function backlog({ db }, today) {
  const sql = `SELECT ${count(`mail_messages WHERE status IN ('queued', 'sending')`)} + ${count('proposal_seals WHERE file_id IS NULL')}
    + ${count('placements WHERE awaits_invoice AND start_date <= $1')} + ${count(TASKS)} AS left`;
  return Number((await db.query(sql, [today])).rows[0].left);
}
