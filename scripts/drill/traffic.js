import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, calendarDate, DAY, MINUTE } from '../../backend/dist/shared/dates.js';
import { OWNER } from '../lib/product.js';

/** Visitors, clients and staff who try again, at either process, until they are answered. */
export class Traffic {
  isStopping = false;
  writes = 0;
  retries = 0;
  /** Responses that no fault excuses. */
  surprises = [];
  /** For each write that was acknowledged, what must be in the database: `[table, fields]`. */
  ledger = [];
  stories = 0;
  requests = 0;

  constructor(site) {
    this.site = site;
  }

  async send(method, path, body) {
    const url = `http://127.0.0.1:${this.site.ports[this.requests++ % 2]}/api/${path}`;
    const headers = { cookie: this.cookie ?? '' };
    const response = await fetch(url, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(40_000),
    });
    return { status: response.status, headers: response.headers, answer: await response.json() };
  }

  /** `done` matches the refusal that means that an earlier, unanswered try went through. */
  async call(method, path, body, done) {
    for (let tries = 0; tries < 200; tries++) {
      const {
        status = 503,
        headers,
        answer,
      } = await this.send(method, path, body).catch(() => ({}));
      if (status < 300) {
        if (path === 'admin/login') this.cookie = headers.get('set-cookie').split(';')[0];
        else if (method !== 'GET') this.writes++;
        return answer;
      }
      if (tries > 0 && done?.test(answer?.message)) return undefined;
      if (status === 401)
        await (this.signingIn ??= this.call('POST', 'admin/login', OWNER).finally(
          () => (this.signingIn = undefined),
        ));
      else if (status === 503) await sleep(200, this.retries++);
      else throw new Error(`${method} ${path} answered ${status}: ${answer.message}`);
    }
    throw new Error(`${method} ${path} was never answered`);
  }

  async write(method, path, body, expected, done) {
    const answer = await this.call(method, path, body, done);
    this.ledger.push(expected(answer));
    return answer;
  }

  async setUp() {
    await this.call('PUT', 'admin/settings/business', { abn: '51824753556' });
    await this.call('PUT', 'admin/settings/bank', {
      accountName: 'Drill',
      bsb: '000000',
      accountNumber: '12345678',
      currentPassword: OWNER.password,
    });
  }

  async run() {
    while (!this.isStopping) {
      await this.story(++this.stories).catch(({ message }) => this.surprises.push(message));
      await sleep(250);
    }
  }

  day(ahead) {
    return addDays(calendarDate(this.site.now(), 'Australia/Melbourne'), ahead);
  }

  async story(n) {
    const [email, fullName] = [`lead${n}@example.com`, `Lead ${n}`];
    const form = {
      fullName,
      email,
      companyName: `Firm ${n}`,
      phone: '0491 570 156',
      roles: 'Sales',
      urgency: 'immediate',
    };
    await this.write('POST', 'contact', form, () => ['leads', { email }]);
    if (n % 8 === 1) return;
    const [{ id }] = await this.call('GET', `leads?filter=${JSON.stringify({ q: email })}`);
    const notes = `Note ${n}`;
    await this.write('POST', `leads/${id}/log-contact`, { channel: 'call', notes }, () => [
      'activity',
      { lead_id: id, body: notes },
    ]);
    if (n % 8 === 3)
      await this.write('PUT', `leads/${id}`, { followUpOn: this.day(1) }, () => [
        'activity',
        { lead_id: id, kind: 'follow_up' },
      ]);
    if (n % 32 === 5) {
      const startsAt = new Date(Date.parse('2027-02-04T00:00Z') + (n / 32) * 60 * MINUTE);
      if (startsAt - this.site.now() > 2 * DAY)
        await this.write('POST', 'admin/bookings', { leadId: id, kind: 'hiring', startsAt }, () => [
          'bookings',
          { lead_id: id },
        ]);
    }
    if (n % 2 === 1) return;
    const { clientCompany } = await this.write(
      'POST',
      `leads/${id}/convert-to-client`,
      {},
      (answer) => ['leads', { id, client_company_id: answer.clientCompany.id }],
    );
    if (n % 4 === 0) await this.deal(n, clientCompany.id);
  }

  async deal(n, clientCompanyId) {
    const {
      proposal: { id, token },
    } = await this.write('POST', 'proposals', { clientCompanyId }, ({ proposal }) => [
      'proposals',
      { id: proposal.id },
    ]);
    await this.write('POST', `admin/proposals/${id}/send-email`, {}, () => [
      'proposals',
      { id, sent_to: `lead${n}@example.com` },
    ]);
    if (n % 20 === 4) return;
    await this.write(
      'POST',
      `proposals/${token}/sign`,
      { signerName: `Lead ${n}` },
      () => ['proposal_signatures', { proposal_id: id }],
      /already been signed/,
    );

    const [{ jobRoleId }] = await this.call('GET', `proposals?filter=${JSON.stringify({ id })}`);
    const candidate = await this.write(
      'POST',
      'admin/candidates',
      { fullName: `Hire ${n}` },
      (made) => ['candidates', { id: made.id }],
    );
    const match = await this.write(
      'POST',
      'admin/matches',
      { jobRoleId, candidateId: candidate.id },
      (made) => ['matches', { id: made.id }],
    );
    // Half are invoiced at once, and half by the schedule on a later day.
    const start = { matchId: match.id, startDate: this.day(n % 8 === 0 ? 0 : 1) };
    const { invoiceId } = await this.write('POST', 'admin/placements', start, (made) => [
      'placements',
      { id: made.id },
    ]);
    if (!invoiceId || n % 16 !== 0) return;
    const paidOn = (await this.call('GET', `admin/invoices/${invoiceId}`)).issuedOn;
    await this.write('PUT', `admin/invoices/${invoiceId}`, { paidOn }, () => [
      'invoices',
      { id: invoiceId, paid_on: paidOn },
    ]);
  }
}
