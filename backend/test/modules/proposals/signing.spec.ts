import { createHash } from 'node:crypto';
import { DAY, MINUTE } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import { textOfPdf } from '../../support/pdf.js';
import {
  addClient,
  addProposal,
  addRole,
  atOnce,
  historyOf,
  newEmail,
} from '../../support/records.js';

const agency = useAgency();
const sign = ({ token }, body = {}, caller = agency.stranger) =>
  caller.post(`/api/proposals/${token}/sign`, { signerName: 'Jo Citizen', ...body });
const read = async ({ id }) => (await agency.staff.get(`/api/proposals/${id}`)).body;
const edit = ({ id }, body) => agency.staff.patch(`/api/proposals/${id}`, body);
const rolesOf = ({ clientCompanyId }) =>
  agency.staff.list('/api/admin/job-roles', { clientCompanyId });
const pdfOf = async ({ token }) => (await agency.stranger.get(`/api/proposals/${token}/pdf`)).bytes;

test('a signature keeps its evidence, and both sides are told and get the same PDF', async () => {
  agency.clock.set(new Date('2027-01-13T22:30Z'));
  await agency.wait(0);
  const proposal = await addProposal(agency);
  await agency.staff.post(`/api/admin/proposals/${proposal.id}/send-email`);
  await agency.deliverMail();
  await agency.stranger.post(`/api/proposals/${proposal.token}/track/view`);
  agency.clock.set(new Date('2027-01-14T22:30Z'));
  await agency.wait(0);

  const browser = agency.stranger.with({
    'user-agent': 'Test Browser',
    'x-forwarded-for': '203.0.113.7',
  });
  const { body } = await sign(proposal, { signerName: '  Jo Citizen ', version: 1 }, browser);
  await agency.deliverMail();
  const alert = agency.mailbox.to(OWNER.email).at(-1);
  await agency.sealDue();
  await agency.deliverMail();

  expect(body).toMatchObject({ status: 'signed', signerName: 'Jo Citizen' });
  expect(body.signature).toBeUndefined();
  const { signature, document } = await read(proposal);
  expect(signature).toMatchObject({
    agreedTo: document.agreement,
    linkSentTo: [proposal.contactEmail],
    ipAddress: '127.0.0.1',
    userAgent: 'Test Browser',
    documentSha256: createHash('sha256').update(JSON.stringify(document)).digest('hex'),
  });

  const pdf = await pdfOf(proposal);
  expect((await agency.staff.get(`/api/proposals/${proposal.id}/pdf`)).bytes.equals(pdf)).toBe(
    true,
  );
  const text = await textOfPdf(pdf);
  for (const expected of [
    'Signed by Jo Citizen on 15 Jan 2027, 9:30 am AEDT',
    '$3,181.82',
    '$318.18',
    signature.documentSha256,
    `14 Jan 2027, 9:30 am AEDT Link emailed to ${proposal.contactEmail}`,
    '14 Jan 2027, 9:30 am AEDT Link first opened',
    '15 Jan 2027, 9:30 am AEDT Version 1 signed by Jo Citizen',
  ]) {
    expect(text).toContain(expected);
  }
  expect(agency.mailbox.to(proposal.contactEmail)[1].text).toContain(
    `/api/proposals/${proposal.token}/pdf`,
  );
  for (const party of [proposal.contactEmail, OWNER.email]) {
    const [attachment] = agency.mailbox.to(party).at(-1).attachments;
    expect([attachment.filename, attachment.content.equals(pdf)]).toEqual([
      'Proposal-0001-signed.pdf',
      true,
    ]);
  }
  expect(alert.subject).toMatch(/^Jo Citizen signed Proposal #\d{4}/);
});

test('racing signatures make one signature, one role, one PDF and one receipt', async () => {
  const proposal = await addProposal(agency);
  const answers = await atOnce(16, (index) => sign(proposal, { signerName: `Signer ${index}` }));
  const [, ...pdfs] = await atOnce(5, (index) => (index ? pdfOf(proposal) : agency.sealDue()));
  await agency.deliverMail();

  const winners = answers.filter(({ status }) => status === 200);
  expect(winners).toHaveLength(1);
  expect(answers.filter(({ status }) => status === 409)).toHaveLength(15);
  expect(
    await agency.db.query('SELECT signer_name FROM proposal_signatures WHERE proposal_id = $1', [
      proposal.id,
    ]),
  ).toEqual([{ signer_name: winners[0].body.signerName }]);
  expect(await historyOf(agency, { proposalId: proposal.id, kind: 'signed' })).toHaveLength(1);
  expect(agency.mailbox.to(proposal.contactEmail)).toHaveLength(1);
  expect(pdfs.every((pdf) => pdf.equals(pdfs[0]))).toBe(true);
  expect(await rolesOf(proposal)).toHaveLength(1);
});

test('a signature racing an edit never binds the client to a fee that they did not see', async () => {
  for (let round = 0; round < 6; round++) {
    const proposal = await addProposal(agency);
    const calls = [
      () => sign(proposal, { version: 1 }),
      () => edit(proposal, { investmentAmount: 9000 }),
    ];
    const answers = await Promise.all((round % 2 ? calls.reverse() : calls).map((call) => call()));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { status, investmentAmount } = await read(proposal);
    expect([
      ['signed', 3500],
      ['sent', 9000],
    ]).toContainEqual([status, investmentAmount]);
  }
});

describe('signing is refused', () => {
  test('with a blank name', async () => {
    expect((await sign(await addProposal(agency), { signerName: ' ' })).status).toBe(400);
  });

  test('for a draft', async () => {
    expect((await sign(await addProposal(agency, { status: 'draft' }))).status).toBe(409);
  });

  test('for a version that was edited after it was opened', async () => {
    const proposal = await addProposal(agency);
    await edit(proposal, { investmentAmount: 4000 });
    expect([
      (await sign(proposal, { version: 1 })).status,
      (await sign(proposal, { version: 2 })).status,
    ]).toEqual([409, 200]);
  });

  test('a minute past expiry, but not a minute before', async () => {
    const [early, late] = [await addProposal(agency), await addProposal(agency)];
    await agency.wait(30 * DAY - MINUTE);
    expect((await sign(early)).status).toBe(200);
    await agency.wait(2 * MINUTE);
    expect((await sign(late)).status).toBe(409);
  });
});

test('nothing done afterwards changes a signed proposal or its PDF', async () => {
  const proposal = await addProposal(agency);
  await sign(proposal);
  const pdf = await pdfOf(proposal);
  const { body: page } = await agency.stranger.get(`/api/proposals/${proposal.token}`);

  expect((await edit(proposal, { investmentAmount: 100 })).status).toBe(409);
  await agency.staff.put('/api/admin/settings/business', {
    tradingName: 'Renamed',
    proposalTerms: [{ heading: 'New', text: 'Terms' }],
  });
  await agency.staff.put(`/api/admin/client-companies/${proposal.clientCompanyId}`, {
    companyName: 'Sold',
  });
  await agency.staff.delete(`/api/admin/proposals/${proposal.id}`);
  await agency.wait(60 * DAY);

  expect((await agency.stranger.get(`/api/proposals/${proposal.token}`)).body).toEqual(page);
  expect((await pdfOf(proposal)).equals(pdf)).toBe(true);
  const ids = async (filter) =>
    (await agency.staff.list('/api/proposals', filter)).map(({ id }) => id);
  expect(await ids({})).not.toContain(proposal.id);
  expect(await ids({ archived: true })).toEqual([proposal.id]);
});

test.each([
  ['李明 Nguyễn', '李明 Nguyễn'],
  ['Łukasz Ζωή Иванова', 'Łukasz Ζωή Иванова'],
  ['عبد الله 김민준', 'عبد الله 김민준'],
  ['Jo\u200b Sun\ufe0f', 'Jo Sun'],
  ['Jo 🦘', 'Jo [U+1F998]'],
])('the signer %s is in the PDF as %s', async (signerName, expected) => {
  const proposal = await addProposal(agency);
  await sign(proposal, { signerName });
  expect(await textOfPdf(await pdfOf(proposal))).toContain(`Signed by ${expected} on`);
});

test('behind a trusted proxy, the forwarded address is recorded', async () => {
  const proposal = await addProposal(agency);
  const proxied = await startApp(agency.database.url, { TRUST_PROXY: '1' }, agency.clock);
  await sign(
    proposal,
    {},
    proxied.stranger.with({ 'x-forwarded-for': '198.51.100.1, 203.0.113.7' }),
  );
  await proxied.app.close();
  expect((await read(proposal)).signature).toMatchObject({
    ipAddress: '203.0.113.7',
    linkSentTo: [],
  });
});

test('a signature made where staff are signed in says so', async () => {
  const proposal = await addProposal(agency);
  await sign(proposal, {}, agency.staff);
  expect(await textOfPdf(await pdfOf(proposal))).toMatch(/owner@example.com of .* was signed in/);
});

describe('signing starts the work', () => {
  test('it opens a role at the agreed fee, and makes the client active', async () => {
    const client = await addClient(agency, { status: 'pending', location: 'Geelong' });
    const proposal = await addProposal(agency, {
      clientCompanyId: client.id,
      investmentAmount: 4999.95,
    });
    await sign(proposal);
    expect(await rolesOf(proposal)).toMatchObject([
      {
        id: (await read(proposal)).jobRoleId,
        title: proposal.roleTitle,
        location: 'Geelong',
        status: 'active',
        feeCents: 4999_95,
        proposalId: proposal.id,
        clientCompany: { active: true },
      },
    ]);
  });

  test('it attaches to the role that the proposal was made for', async () => {
    const { id: clientCompanyId } = await addClient(agency);
    const role = await addRole(agency, { clientCompanyId, status: 'paused', title: 'Estimator' });
    const proposal = await addProposal(agency, { clientCompanyId, jobRoleId: role.id });
    await sign(proposal);
    expect(proposal.roleTitle).toBe('Estimator');
    expect(await rolesOf(proposal)).toMatchObject([
      { id: role.id, status: 'active', feeCents: 3500_00 },
    ]);

    const other = { clientCompanyId: (await addClient(agency)).id };
    const borrowed = await agency.staff.post('/api/proposals', { ...other, jobRoleId: role.id });
    expect(borrowed.body.errors).toHaveProperty('jobRoleId');
    expect((await agency.staff.put(`/api/admin/job-roles/${role.id}`, other)).status).toBe(409);
  });

  test('two proposals with no client, signed at once, get one client with two roles', async () => {
    const fields = { clientName: 'Wattle Roofing', contactEmail: newEmail(), status: 'sent' };
    const written = await atOnce(2, () => agency.staff.post('/api/proposals', fields));
    await Promise.all(written.map(({ body }) => sign(body.proposal)));
    expect(
      await agency.staff.list('/api/admin/client-companies', { q: 'Wattle Roofing' }),
    ).toMatchObject([{ email: fields.contactEmail, contactName: 'Jo Citizen', activeRoles: 2 }]);
  });
});
