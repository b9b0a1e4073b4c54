import { checkedText } from '../../../src/modules/templates/template-rules.js';
import { TEMPLATE_FIELDS } from '../../../src/shared/template-fields.js';
import { useAgency } from '../../support/agency.js';
import {
  addSignedRole,
  callPathOf,
  invoicesFor,
  place,
  runInvoicing,
  setUpBilling,
} from '../../support/billing.js';
import { addAdvert, applicant, apply } from '../../support/hiring.js';
import {
  addCandidate,
  addClient,
  addProposal,
  atOnce,
  created,
  enquiry,
  historyOf,
  leadsOf,
} from '../../support/records.js';

const agency = useAgency();
const TEMPLATES = '/api/admin/templates';
const AUTOMATIC = '/api/admin/automatic-mail';

const draft = (fields) => ({
  name: 'Hello',
  channel: 'email',
  subject: 'Hello {{firstName}}',
  body: '<p>About {{role}}</p>',
  ...fields,
});

/** What each field that has a value stands for on a record. */
async function valuesOn(type, id, caller = agency.staff) {
  const fields = Object.keys(TEMPLATE_FIELDS);
  const body = fields.map((field) => `{{${field}}}`).join('\n');
  const about = { type, id };
  const filled = (await caller.post(`${TEMPLATES}/preview`, { channel: 'text', body, about })).body;
  const lines = filled.body.split('\n').map((value, at) => [fields[at], value]);
  return Object.fromEntries(lines.filter(([field]) => !filled.missing.includes(field)));
}

async function enquire(answers) {
  const form = enquiry(answers);
  await agency.stranger.post('/api/contact', form);
  return (await leadsOf(agency, form.email))[0];
}

const lastSummary = async () => (await historyOf(agency, {})).at(-1).summary;

let bookkeeper;
let recruiter;
beforeAll(async () => {
  bookkeeper = (await agency.addStaff('Bea', 'Keeper', 'bookkeeper')).caller;
  recruiter = (await agency.addStaff('Remy', 'Cruz', 'recruiter')).caller;
});

describe('templates', () => {
  test('those that ship would each pass as they are if staff saved them', async () => {
    const shipped = await agency.staff.list(TEMPLATES, {});
    expect(shipped.length).toBeGreaterThan(10);
    for (const template of shipped) expect(template).toMatchObject(checkedText(template));
  });

  test('any staff member writes, changes and deletes one, and a stale edit is refused', async () => {
    const body = '<p onclick="x()">Hi<script>x()</script><img src="https://example.com/x"></p>';
    const { id, updatedAt, ...saved } = await created(bookkeeper.post(TEMPLATES, draft({ body })));
    expect(saved).toMatchObject({ body: '<p>Hi</p>', suits: [] });
    const path = `${TEMPLATES}/${id}`;

    const edits = await atOnce(2, (at) => recruiter.put(path, { name: `Take ${at}`, updatedAt }));
    expect(edits.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await recruiter.put(path, { channel: 'text' })).status).toBe(400);
    expect((await recruiter.put(path, { name: 'Final', suits: ['lead'] })).body).toMatchObject({
      subject: 'Hello {{firstName}}',
      body: '<p>Hi</p>',
      suits: ['lead'],
    });

    expect((await bookkeeper.delete(path)).status).toBe(200);
    expect((await bookkeeper.delete(path)).status).toBe(404);
    expect(await lastSummary()).toBe('Deleted the template “Final”');
  });

  test.each([
    [{ subject: 'Hi {{frstName}}' }, 'subject', '{{frstName}} is not a field'],
    [{ subject: null }, 'subject', 'Subject is required'],
    [{ body: '<p>{{#if role}}x{{/if}}</p>' }, 'body', '{{#if role}} is not a field'],
    [{ body: '<p>{{constructor}}</p>' }, 'body', '{{constructor}} is not a field'],
    [{ body: '<p>Hi {{firstName},</p>' }, 'body', '{{firstName} is not a field'],
    [{ body: '<p>{{first<b>Name}}</b></p>' }, 'body', 'partly formatted'],
    [{ body: '<a href="{{company}}">Here</a>' }, 'body', 'that a link can lead to'],
    [{ body: '<p> </p>' }, 'body', 'Message is required'],
    [{ channel: 'text', body: 'Hi {{first name}}' }, 'body', '{{first name}} is not a field'],
    [{ suits: ['role'] }, 'suits', 'must be from'],
  ])('%j is refused', async (fields, field, reason) => {
    const { status, body } = await agency.staff.post(TEMPLATES, draft(fields));
    expect([status, body.errors]).toEqual([400, { [field]: expect.stringContaining(reason) }]);
  });

  test('one that another record depends on is not deleted', async () => {
    const { id } = await created(agency.staff.post(TEMPLATES, draft()));
    await agency.db.query(`CREATE TABLE steps AS SELECT ${id} AS template_id;
      ALTER TABLE steps ADD FOREIGN KEY (template_id) REFERENCES templates ON DELETE RESTRICT`);
    const { status, body } = await agency.staff.delete(`${TEMPLATES}/${id}`);
    await agency.db.query('DROP TABLE steps');
    expect([status, body.message]).toEqual([409, expect.stringContaining('A sequence sends')]);
  });
});

describe('filling', () => {
  test('a lead gets their own booking link, and the role that they asked about', async () => {
    const lead = await enquire({ companyName: 'Tom & <Co>', roles: 'appointment-setters' });
    const values = await valuesOn('lead', lead.id, recruiter);
    expect(values).toMatchObject({
      firstName: 'Jo',
      role: 'appointment setters',
      fee: '$3,500',
      myName: 'Remy Cruz',
    });
    const picker = await agency.stranger.get(callPathOf(values.bookingLink));
    expect(picker.body.phone).toBe(lead.phone);

    const body = '<p>{{company}}: {{invoiceNumber}}</p>';
    const { id } = await created(agency.staff.post(TEMPLATES, draft({ body })));
    const about = { type: 'lead', id: lead.id };
    expect((await recruiter.post(`${TEMPLATES}/${id}/fill`, { about })).body).toEqual({
      subject: 'Hello Jo',
      body: '<p>Tom &#38; &#60;Co&#62;: {{invoiceNumber}}</p>',
      missing: ['invoiceNumber'],
    });
    expect((await bookkeeper.post(`${TEMPLATES}/${id}/fill`, { about })).status).toBe(403);
  });

  test('an applicant has the role that they applied for, and nothing of the client', async () => {
    const answers = applicant();
    await apply(agency, await addAdvert(agency, { title: 'Estimator' }), answers);
    const [{ id, candidateId }] = await agency.staff.list('/api/admin/applications', {});
    const expected = {
      firstName: 'Sam',
      fullName: 'Sam Okafor',
      role: 'Estimator',
      agencyName: 'Firstday Hiring',
      agencyPhone: '(03) 5550 0100',
    };
    expect(await valuesOn('application', id)).toEqual(expected);
    expect(await valuesOn('candidate', candidateId)).toEqual(expected);
    expect(await valuesOn('candidate', (await addCandidate(agency)).id)).not.toHaveProperty('role');
  });

  test('a proposal’s link is given once it is sent, to those who may open it', async () => {
    const { id: clientCompanyId } = await addClient(agency);
    const terms = { clientCompanyId, roleTitle: 'Closer', investmentAmount: 4200 };
    const unsent = await addProposal(agency, { ...terms, status: 'draft' });
    expect(await valuesOn('proposal', unsent.id)).not.toHaveProperty('proposalLink');

    const { id, publicUrl } = await addProposal(agency, terms);
    const expected = { proposalLink: publicUrl, role: 'Closer', fee: '$4,200' };
    expect(await valuesOn('proposal', id)).toMatchObject(expected);
    expect(await valuesOn('client', clientCompanyId, recruiter)).toMatchObject(expected);
    const narrow = await valuesOn('client', clientCompanyId, bookkeeper);
    expect([narrow.proposalLink, narrow.role, narrow.fee]).toEqual([
      undefined,
      undefined,
      '$3,500',
    ]);
  });

  test('an invoice’s figures are given to those who may open it', async () => {
    await setUpBilling(agency);
    const role = await addSignedRole(agency);
    const placement = await place(agency, role, agency.clock.in(-2e8).toISOString().slice(0, 10));
    await runInvoicing(agency);
    const [{ id, number }] = await invoicesFor(agency, placement);
    const expected = { invoiceNumber: number, invoiceTotal: '$3,500.00' };
    expect(await valuesOn('invoice', id, bookkeeper)).toMatchObject({
      ...expected,
      role: role.title,
    });
    expect(await valuesOn('client', role.clientCompanyId, bookkeeper)).toMatchObject(expected);
    expect(await valuesOn('client', role.clientCompanyId, recruiter)).not.toHaveProperty(
      'invoiceNumber',
    );
  });
});

describe('automatic mail', () => {
  const PATH = `${AUTOMATIC}/enquiry-received`;

  async function confirmation() {
    const { email } = await enquire();
    await agency.deliverMail();
    const [{ subject, html, text }] = agency.mailbox.to(email);
    const unlinked = (body) => body.replace(/\/call\/\w+/, '/call/');
    return { subject, html: unlinked(html), text: unlinked(text) };
  }

  test('goes out in the owner’s words, with its link and small print, until it is restored', async () => {
    const original = await confirmation();
    const { updatedAt } = (await agency.staff.get(PATH)).body;
    const settings = (await agency.staff.get('/api/admin/settings/business')).body;
    const words = {
      subject: 'G’day from {{agencyName}}',
      heading: 'Too easy!',
      opening: 'We ring <b>fast</b>.\n\nOr try {{agencyPhone}}',
      closing: null,
    };
    const saved = (await agency.staff.put(PATH, { ...words, updatedAt })).body;
    expect(saved.isReworded).toBe(true);
    expect(await lastSummary()).toBe('Reworded the automatic email “Enquiry received”');

    // The business settings neither show the wording nor overwrite it, and their form is not stale.
    expect((await agency.staff.put('/api/admin/settings/business', settings)).body).toEqual(
      settings,
    );
    expect(JSON.stringify((await agency.stranger.get('/api/site-content')).body)).not.toContain(
      'Too easy',
    );

    const { subject, html, text } = await confirmation();
    expect(subject).toBe('G’day from Firstday Hiring');
    expect(html).toContain('<p>We ring &lt;b&gt;fast&lt;/b&gt;.</p>');
    expect(text).toContain(
      `Too easy!\n\nWe ring <b>fast</b>.\n\nOr try (03) 5550 0100\n\nChoose a time for your call: ${agency.url}/call/\n\nThis address was entered`,
    );

    expect((await agency.staff.post(`${PATH}/restore`, { updatedAt })).status).toBe(409);
    const restored = await agency.staff.post(`${PATH}/restore`, { updatedAt: saved.updatedAt });
    expect(restored.body).toMatchObject({ isReworded: false, ...saved.original });
    expect((await historyOf(agency, {})).at(-1)).toMatchObject({
      summary: 'Restored the automatic email “Enquiry received”',
      facts: expect.arrayContaining([{ label: 'Earlier heading', value: 'Too easy!' }]),
    });
    expect(await confirmation()).toEqual(original);
  });

  test('of two edits at once, one is refused, and another mail’s is not', async () => {
    const { updatedAt } = (await agency.staff.get(`${AUTOMATIC}/guide`)).body;
    const answers = await atOnce(3, (at) =>
      agency.staff.put(`${AUTOMATIC}/${at < 2 ? 'guide' : 'reminder'}`, {
        heading: `Take ${at}`,
        updatedAt,
      }),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
    const all = (await agency.staff.get(AUTOMATIC)).body;
    expect(all.filter(({ isReworded }) => isReworded).map(({ id }) => id)).toEqual([
      'guide',
      'reminder',
    ]);
  });

  test.each([
    ['enquiry-received', 'Hi {{firstName}}', '{{firstName}} is not a field'],
    ['application-received', 'Hi {{fullName}}', '{{fullName}} is not a field'],
    ['portal-link', 'Go to {{url}}', '{{url}} is not a field'],
    ['invoice-void', 'Ignore that one.', 'Keep {{invoiceNumber}}'],
  ])('%s cannot open with “%s”', async (id, opening, reason) => {
    const { status, body } = await agency.staff.put(`${AUTOMATIC}/${id}`, { opening });
    expect([status, body.errors]).toEqual([400, { opening: expect.stringContaining(reason) }]);
  });

  test('every mail previews whole, with each of its parts and fields', async () => {
    for (const { id, fields } of (await agency.staff.get(AUTOMATIC)).body) {
      const preview = async (words) =>
        (await agency.staff.post(`${AUTOMATIC}/${id}/preview`, words)).body;
      expect(JSON.stringify(await preview({}))).not.toMatch(/\{\{|undefined/);

      const closing = fields.map(({ name }) => `{{${name}}}`).join(' / ');
      const { html, text } = await preview({ heading: 'On top', opening: 'At first', closing });
      expect(html).toMatch(/On top.*At first.*Firstday Hiring \//s);
      expect(text).toContain('At first');
      expect(text).toContain(fields.map(({ sample }) => sample).join(' / '));
    }
  });
});
