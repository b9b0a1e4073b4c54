import { createHash } from 'node:crypto';
import { DAY, MINUTE } from '../src/common/dates.js';
import { OWNER, startApp, useAgency } from './support/agency.js';
import { addProposal, atOnce, historyOf, textOfPdf } from './support/records.js';

const agency = useAgency();
const sign = ({ token }, body = {}, caller = agency.stranger) =>
  caller.post(`/api/proposals/${token}/sign`, { signerName: 'Jo Citizen', ...body });
const read = async ({ id }) => (await agency.staff.get(`/api/proposals/${id}`)).body;
const edit = ({ id }, body) => agency.staff.patch(`/api/proposals/${id}`, body);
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
  ]) {
    expect(text).toContain(expected);
  }
  expect(agency.mailbox.to(proposal.contactEmail)[1].text).toContain(
    `/api/proposals/${proposal.token}/pdf`,
  );
  expect(agency.mailbox.to(OWNER.email).at(-1).subject).toMatch(
    /^Jo Citizen signed Proposal #\d{4}/,
  );
});

test('racing signatures make one signature, one history entry and one receipt', async () => {
  const proposal = await addProposal(agency);
  const answers = await atOnce(16, (index) => sign(proposal, { signerName: `Signer ${index}` }));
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
  const { body: page } = await sign(proposal);
  const pdf = await pdfOf(proposal);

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
