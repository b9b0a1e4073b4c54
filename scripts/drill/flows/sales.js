import { DAY, HOUR } from '../../../backend/dist/shared/dates.js';
import { OWNER } from '../../lib/product.js';
import { change, copy, count, lose, repeated, TODAY } from '../sql.js';
import { Flow } from './flow.js';

const SCHEDULED = {
  'unanswered-lead alert': ['alerts', 'lead_id', `alert_type = 'lead_unanswered'`],
  'follow-up alert': ['alerts', 'lead_id', `alert_type = 'follow_up_due'`],
  'overdue alert': ['alerts', 'invoice_id', `alert_type = 'invoice_overdue'`],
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
  'placement’s invoice': ['invoices', 'placement_id', 'placement_id IS NOT NULL'],
};

const FIRST_CALL = Date.parse('2027-02-04T11:00+11:00');

/** From an enquiry to a signature, a placement and its invoice. */
export class Sales extends Flow {
  share = 3;
  calls = 0;

  async setUp() {
    await this.traffic.put('admin/settings/business', { abn: '51824753556' });
    await this.traffic.put('admin/settings/bank', {
      accountName: 'Drill',
      bsb: '000000',
      accountNumber: '12345678',
      currentPassword: OWNER.password,
    });
  }

  async story(n, turn) {
    const { traffic, site } = this;
    const lead = await this.enquire(n);
    const { id } = lead;
    if (turn % 4 === 1) return;
    const notes = `Note ${n}`;
    await traffic.post(`leads/${id}/log-contact`, { channel: 'call', notes });
    traffic.expect('activity', { lead_id: id, body: notes });
    if (turn % 2 === 0) return this.deal(n, turn / 2, await this.convert(lead));

    await traffic.put(`leads/${id}`, { followUpOn: site.day(1) });
    traffic.expect('activity', { lead_id: id, kind: 'follow_up' });
    const startsAt = new Date(FIRST_CALL + this.calls * HOUR);
    if (turn % 8 !== 3 || startsAt - site.now() < 2 * DAY) return;
    this.calls++;
    await traffic.post('admin/bookings', { leadId: id, kind: 'hiring', startsAt });
    traffic.expect('bookings', { lead_id: id });
  }

  async deal(n, turn, client) {
    const { traffic, site } = this;
    const { id, token } = (await traffic.post('proposals', { clientCompanyId: client.id }))
      .proposal;
    traffic.expect('proposals', { client_company_id: client.id });
    await traffic.post(`admin/proposals/${id}/send-email`, {});
    traffic.expect('proposals', { id, sent_to: client.email });
    traffic.expect('mail_messages', { proposal_id: id, template: 'proposal' });
    if (turn % 5 === 1) return;
    const signature = { signerName: `Lead ${n}` };
    await traffic.post(`proposals/${token}/sign`, signature, { done: /already been signed/ });
    traffic.expect('proposal_signatures', { proposal_id: id });

    const [{ jobRoleId }] = await traffic.list('proposals', { id });
    const { match } = await this.shortlist(jobRoleId, { fullName: `Hire ${n}` });
    // Half are invoiced at once, and half by the schedule on a later day.
    const start = { matchId: match.id, startDate: site.day(turn % 2) };
    const { invoiceId } = await traffic.post('admin/placements', start);
    traffic.expect('placements', { job_role_id: jobRoleId });
    if (!invoiceId || turn % 4 !== 2) return;
    const paidOn = (await traffic.get(`admin/invoices/${invoiceId}`)).issuedOn;
    await traffic.put(`admin/invoices/${invoiceId}`, { paidOn });
    traffic.expect('invoices', { id: invoiceId, paid_on: paidOn });
    traffic.expect('payments', { invoice_id: invoiceId });
  }

  counts = {
    enquiry: 'leads',
    signature: 'proposal_signatures',
    ...Object.fromEntries(
      Object.entries(SCHEDULED).map(([name, [table, , where]]) => [
        name,
        `${table} WHERE ${where}`,
      ]),
    ),
  };

  rules = {
    'Each enquiry has one submission, entry, alert and confirmation': [
      `SELECT email FROM leads WHERE NOT 1 = ALL(ARRAY[
        ${count('submissions WHERE lead_id = leads.id')},
        ${count(`activity WHERE lead_id = leads.id AND kind = 'submission'`)},
        ${count(`alerts WHERE lead_id = leads.id AND alert_type = 'new_lead'`)},
        ${count(`mail_messages WHERE lead_id = leads.id AND template = 'enquiry-received'`)}])`,
      lose('mail_messages', `template = 'enquiry-received'`),
      copy('submissions'),
    ],
    'A lead’s follow-up date is that of its next open follow-up': [
      `SELECT id FROM leads WHERE follow_up_on
        IS DISTINCT FROM (SELECT min(due_on) FROM follow_ups WHERE lead_id = leads.id AND done_at IS NULL)`,
      change('leads', 'follow_up_on = null', 'follow_up_on IS NOT NULL'),
    ],
    'Each converted lead has one client, and each client its lead': [
      `SELECT leads.id AS lead, client.id AS client FROM leads
        FULL JOIN client_companies client ON client.id = leads.client_company_id
        WHERE (leads.status IS NOT DISTINCT FROM 'client') <> (client.id IS NOT NULL)`,
      copy('client_companies'),
    ],
    'A proposal is signed whole or not at all': [
      `SELECT id FROM proposals WHERE NOT (status = 'signed')::integer = ALL(ARRAY[
        ${count('proposal_signatures WHERE proposal_id = proposals.id')},
        ${count('job_roles WHERE id = proposals.job_role_id')},
        ${count(`alerts WHERE proposal_id = proposals.id AND alert_type = 'proposal_signed'`)}])`,
      lose('proposal_signatures'),
    ],
    'Each signed proposal has one sealed PDF and one receipt': [
      `SELECT id FROM proposals WHERE status = 'signed' AND NOT 1 = ALL(ARRAY[
        ${count(`proposal_seals JOIN stored_files file ON file.id = file_id WHERE proposal_id = proposals.id AND position('/ByteRange' IN bytes) > 0`)},
        ${count(`mail_messages WHERE proposal_id = proposals.id AND template = 'proposal-signed'`)}])`,
      lose('proposal_seals'),
    ],
    'No PDF was made in vain': [
      `SELECT name FROM stored_files WHERE id NOT IN (SELECT file_id FROM invoices
        UNION ALL SELECT file_id FROM credit_notes UNION ALL SELECT file_id FROM proposal_seals WHERE file_id IS NOT NULL)`,
      copy('stored_files'),
    ],
    'Each placement has filled its role, and is invoiced once due': [
      `SELECT placements.id FROM placements JOIN job_roles role ON role.id = job_role_id
        WHERE role.status <> 'complete' OR (start_date <= ${TODAY})::integer <> ${count('invoices WHERE placement_id = placements.id')}`,
      lose('invoices', 'placement_id IS NOT NULL'),
    ],
    'Each invoice has one message': [
      `SELECT number FROM invoices
        WHERE ${count(`mail_messages WHERE client_company_id = invoices.client_company_id AND template = 'invoice'`)} <> 1`,
      copy('mail_messages', `template = 'invoice'`),
    ],
    'Invoice numbers have no gap or repeat': [
      `SELECT number FROM (SELECT number, row_number() OVER (ORDER BY number) AS place FROM invoices) numbered WHERE number <> place`,
      lose('invoices', 'number = 1'),
    ],
    ...Object.fromEntries(
      Object.entries(SCHEDULED).map(([name, [table, key, where]]) => [
        `No ${name} was made twice`,
        [repeated(table, key, where), copy(table, where)],
      ]),
    ),
  };
}
