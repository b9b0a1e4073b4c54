import { BusinessCalendar } from '../../../src/core/settings/business-calendar.js';
import { DEFAULT_BUSINESS } from '../../../src/core/settings/business.defaults.js';
import { DeadlinesTask } from '../../../src/modules/proposals/deadlines.task.js';
import { addDays, calendarDate, DAY, MINUTE } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { textOfPdf } from '../../support/pdf.js';
import { addClient, addProposal, atOnce, historyOf } from '../../support/records.js';

const agency = useAgency({ PUBLIC_URL: 'https://hiring.example' });
const read = async ({ id }) => (await agency.staff.get(`/api/proposals/${id}`)).body;
const edit = ({ id }, body) => agency.staff.patch(`/api/proposals/${id}`, body);
const act = ({ id }, action, body) =>
  agency.staff.post(`/api/admin/proposals/${id}/${action}`, body);

describe('writing', () => {
  test('fills what is left out from the client, under the real author, and mails nothing', async () => {
    const client = await addClient(agency, { roleTitle: 'Account Manager', customPrice: 499_995 });
    const proposal = await addProposal(agency, { clientCompanyId: client.id, createdBy: 'admin' });
    await agency.deliverMail();
    expect(proposal).toMatchObject({
      clientName: 'Sunward Solar',
      contactEmail: client.email,
      roleTitle: 'Account Manager',
      investmentAmount: 4999.95,
      createdBy: 'owner@example.com',
      token: expect.stringMatching(/^[0-9a-f]{40}$/),
      publicUrl: `https://hiring.example/proposal/${proposal.token}`,
    });
    expect(agency.mailbox.to(client.email)).toEqual([]);
  });

  test('with no client, needs only a name, and is a draft at the defaults', async () => {
    expect((await agency.staff.post('/api/proposals', {})).body.errors).toEqual({
      clientName: 'Client name is required',
    });
    const { body } = await agency.staff.post('/api/proposals', { clientName: 'Walk-in' });
    expect(body.proposal).toMatchObject({
      status: 'draft',
      roleTitle: 'Sales Representative',
      investmentAmount: 3500,
      expiresAt: null,
    });
  });

  test.each([
    [99.99, 'Investment amount must be at least $100'],
    [1_000_000.01, 'Investment amount must be at most $1,000,000'],
    [3500.001, 'Investment amount must have at most two decimals'],
    ['3500', 'Investment amount must be a number'],
  ])('refuses the amount %j', async (investmentAmount, message) => {
    const { body } = await agency.staff.post('/api/proposals', {
      clientName: 'Walk-in',
      investmentAmount,
    });
    expect(body.errors).toEqual({ investmentAmount: message });
  });

  test('cannot be created or edited into being signed', async () => {
    expect(
      (await agency.staff.post('/api/proposals', { clientName: 'A', status: 'signed' })).status,
    ).toBe(400);
    expect((await edit(await addProposal(agency), { status: 'signed' })).status).toBe(409);
  });
});

describe('versions', () => {
  test('an edit is live at once, and a note or an unchanged form makes no version', async () => {
    const proposal = await addProposal(agency);
    await agency.staff.put(`/api/proposals/${proposal.id}`, proposal);
    await edit(proposal, { notes: 'Could go lower' });
    await edit(proposal, { investmentAmount: 3250 });
    const { body } = await agency.stranger.get(`/api/proposals/${proposal.token}`);
    expect(body).toMatchObject({
      version: 2,
      investmentAmount: 3250,
      document: { feeCents: 325_000 },
    });
  });

  test('the client sees no staff note, and nothing of the drafts', async () => {
    const proposal = await addProposal(agency, {
      status: 'draft',
      investmentAmount: 2111,
      notes: 'Could go lower',
    });
    await edit(proposal, { investmentAmount: 4000 });
    await act(proposal, 'send-email');
    await edit(proposal, { investmentAmount: 3800 });

    const page = await agency.stranger.get(`/api/proposals/${proposal.token}`);
    const versions = await agency.stranger.get(`/api/proposals/${proposal.token}/versions`);
    expect(versions.body).toMatchObject([
      { versionNumber: 3, changes: 'Fee changed from $4,000 to $3,800.' },
      { versionNumber: 2, changes: null },
    ]);
    expect(JSON.stringify([page.body, versions.body])).not.toMatch(/2,?111|lower|owner@|tracking/);
    expect((await agency.staff.get(`/api/proposals/${proposal.id}/versions`)).body).toHaveLength(3);
  });
});

describe('sending', () => {
  test.each([
    [3500, '$3,500'],
    [4999.95, '$4,999.95'],
  ])(
    '%d reads %s in the mail and the PDF, whatever the body says',
    async (investmentAmount, figure) => {
      const proposal = await addProposal(agency, { status: 'draft', investmentAmount });
      const to = proposal.contactEmail;
      const { body } = await act(proposal, 'send-email', {
        to,
        investmentAmount: 1,
        clientName: 'Wrong',
      });
      await agency.deliverMail();

      expect(body).toMatchObject({ delivery: 'queued', proposal: { status: 'sent', sentTo: to } });
      const [mail] = agency.mailbox.to(to);
      for (const part of [mail.text, mail.html]) {
        expect(part).toContain(`${figure} including GST`);
        expect(part).toContain(proposal.publicUrl);
        expect(part).not.toContain('Wrong');
      }
      const pdf = await textOfPdf(
        (await agency.stranger.get(`/api/proposals/${proposal.token}/pdf`)).bytes,
      );
      expect(pdf).toContain(`${figure} `);
      expect(pdf).toContain('Unsigned');
    },
  );

  test('pressing Send three times sends one message', async () => {
    const proposal = await addProposal(agency, { status: 'draft' });
    await atOnce(3, () => act(proposal, 'send-email'));
    await agency.deliverMail();
    expect(agency.mailbox.to(proposal.contactEmail)).toHaveLength(1);
  });

  test('the campaign and the 30 days run from sending, and sending again moves neither', async () => {
    const draft = await addProposal(agency, { status: 'draft' });
    await agency.wait(3 * DAY);
    const sent = (await act(draft, 'send-email')).body.proposal;
    expect(Date.parse(sent.expiresAt) - Date.parse(sent.sentAt)).toBe(30 * DAY);
    const calendar = await BusinessCalendar.of(DEFAULT_BUSINESS);
    expect(sent.document.campaignStart).toBe(
      calendar.addBusinessDays(addDays(calendarDate(sent.sentAt, 'Australia/Melbourne'), 6), 1),
    );

    await agency.wait(3 * DAY);
    expect((await act(draft, 'send-email')).body.proposal).toMatchObject({
      expiresAt: sent.expiresAt,
      document: sent.document,
    });
  });

  test('a replaced link stops working, and its unsent mail is withdrawn', async () => {
    const proposal = await addProposal(agency);
    await act(proposal, 'send-email');
    const { token } = (await act(proposal, 'replace-token')).body;
    await agency.deliverMail();
    expect((await agency.stranger.get(`/api/proposals/${proposal.token}`)).status).toBe(404);
    expect((await agency.stranger.get(`/api/proposals/${token}`)).status).toBe(200);
    expect(agency.mailbox.to(proposal.contactEmail)).toEqual([]);
  });
});

test('a proposal expires on time, is written down once, and can be renewed', async () => {
  const proposal = await addProposal(agency);
  expect((await act(proposal, 'renew')).status).toBe(409);
  await agency.wait(30 * DAY + MINUTE);
  expect((await read(proposal)).status).toBe('expired');
  expect(await agency.staff.list('/api/proposals', { status: 'sent' })).toEqual([]);
  expect((await act(proposal, 'send-email')).status).toBe(409);

  await atOnce(2, () => agency.app.get(DeadlinesTask).run());
  expect(await historyOf(agency, { proposalId: proposal.id, q: 'expired' })).toHaveLength(1);

  const { body } = await act(proposal, 'renew');
  expect(body).toMatchObject({ status: 'sent', version: 2 });
  expect(Date.parse(body.expiresAt)).toBeGreaterThan(agency.clock.in(29 * DAY).getTime());
});

test('the preview is the document that saving makes, and saves nothing', async () => {
  const fields = {
    clientName: 'Previewed Pty Ltd',
    contactPerson: 'Jo',
    investmentAmount: 4999.95,
  };
  const preview = await agency.staff.post('/api/admin/proposals/preview', fields);
  expect(await agency.staff.list('/api/proposals', { q: 'Previewed' })).toEqual([]);
  const { body } = await agency.staff.post('/api/proposals', fields);
  expect(preview.body).toEqual(body.proposal.document);
});

test('two versions are compared word by word, but a link never reaches a draft', async () => {
  const { id, token } = await addProposal(agency, { status: 'draft', investmentAmount: 2111 });
  const edit = (body) => agency.staff.patch(`/api/proposals/${id}`, body);
  const setTerms = (text) =>
    agency.staff.put('/api/admin/settings/business', {
      proposalTerms: [{ heading: 'Payment', text }],
    });
  await setTerms('Pay within 7 days.');
  await edit({ investmentAmount: 3500, status: 'sent' });
  await setTerms('Pay within 14 days.');
  await edit({ investmentAmount: 4000 });

  const compare = (caller, from, to) =>
    caller.get(`/api/proposals/${token}/versions/${from}/compare/${to}`);
  const marked = (await compare(agency.stranger, 2, 3)).body.map(({ label, passages }) => [
    label,
    passages.map(({ text, change }) => (change === 'kept' ? text : `[${change} ${text}]`)).join(''),
  ]);
  expect(marked).toEqual([
    ['Fee', '[removed $3,500][added $4,000]'],
    ['Terms: Payment', 'Pay within [removed 7][added 14] days.'],
  ]);
  expect((await compare(agency.stranger, 1, 3)).status).toBe(404);
  expect((await compare(agency.staff, 1, 3)).status).toBe(200);
});

test('the counts agree with the list', async () => {
  for (const { status, count } of (await agency.staff.get('/api/admin/proposals/counts')).body) {
    expect(await agency.staff.list('/api/proposals', { status })).toHaveLength(count);
  }
});

test('an unsigned proposal is really deleted', async () => {
  const { id } = await addProposal(agency);
  expect((await agency.staff.delete(`/api/proposals/${id}`)).body).toEqual({ id });
  expect(
    await agency.db.query('SELECT FROM proposal_versions WHERE proposal_id = $1', [id]),
  ).toEqual([]);
});
