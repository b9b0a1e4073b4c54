import { eml } from '../../../backend/test/support/mail-account.js';

/** Steps that several flows' stories share. */
export class Flow {
  turn = 0;

  constructor(site, traffic) {
    this.site = site;
    this.traffic = traffic;
  }

  async enquire(n) {
    const { post, list } = this.traffic;
    const email = `lead${n}@example.com`;
    await post('contact', {
      fullName: `Lead ${n}`,
      email,
      companyName: `Firm ${n}`,
      phone: '0491 570 156',
      roles: 'Sales',
      urgency: 'immediate',
    });
    this.traffic.expect('leads', { email });
    return (await list('leads', { q: email })).find((lead) => lead.email === email);
  }

  async convert({ id, email }) {
    const { clientCompany } = await this.traffic.post(`leads/${id}/convert-to-client`, {});
    this.traffic.expect('leads', { id, client_company_id: clientCompany.id });
    this.traffic.expect('client_companies', { email });
    return clientCompany;
  }

  async shortlist(jobRoleId, fields) {
    const candidate = await this.traffic.post('admin/candidates', fields);
    this.traffic.expect('candidates', { full_name: fields.fullName });
    const match = await this.traffic.post('admin/matches', {
      jobRoleId,
      candidateId: candidate.id,
    });
    this.traffic.expect('matches', { candidate_id: candidate.id });
    return { candidate, match };
  }

  async issue(n, description, amountCents) {
    const { id: clientCompanyId } = await this.convert(await this.enquire(n));
    const fields = { clientCompanyId, description, amountCents, idempotencyKey: `invoice ${n}` };
    const invoice = await this.traffic.post('admin/invoices', fields);
    this.traffic.expect('invoices', { client_company_id: clientCompanyId });
    return invoice;
  }

  /** Puts a lead's email in the owner's mailbox. */
  receive({ email }, headers) {
    const [id, at] = [`<${crypto.randomUUID()}@example.com>`, this.site.now()];
    const source = eml({ From: email, Date: at.toUTCString(), 'Message-ID': id, ...headers });
    this.site.account.put(source, { at });
    this.traffic.expect('messages', { message_id: id });
    return id;
  }
}
