import { MINUTE } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { addClient, addProposal, atOnce } from '../../support/records.js';

const agency = useAgency();
const view = ({ token }, caller = agency.stranger) =>
  caller.post(`/api/proposals/${token}/track/view`);
const open = ({ token }, caller = agency.stranger) =>
  caller.get(`/api/proposals/${token}/track/open`);
const readFor = ({ token }, seconds, caller = agency.stranger) =>
  caller.post(`/api/proposals/${token}/track/reading`, { seconds });
const summary = async ({ id }) =>
  (await agency.staff.get(`/api/proposals/${id}/tracking`)).body.summary;
const as = (name) => agency.stranger.with({ 'user-agent': name });

test('staff, scanners and drafts are not counted', async () => {
  const [proposal, draft] = [
    await addProposal(agency),
    await addProposal(agency, { status: 'draft' }),
  ];
  const scanners = [
    'Barracuda Sentinel (EE)',
    'Slackbot-LinkExpanding 1.0',
    'Mozilla/5.0 BingPreview/1.0b',
  ];
  for (const [one, caller] of [
    [draft],
    [proposal, agency.staff],
    ...scanners.map((name) => [proposal, as(name)]),
  ]) {
    await Promise.all([view(one, caller), open(one, caller), readFor(one, 5, caller)]);
    expect(await summary(one)).toEqual({
      emailOpens: 0,
      proposalViews: 0,
      confirmedViews: 0,
      readingSeconds: 0,
      lastActivity: null,
    });
  }
});

test('Gmail’s image proxy and a Cubot phone are people', async () => {
  const proposal = await addProposal(agency);
  await open(proposal, as('Mozilla/5.0 Firefox/11.0 (via ggpht.com GoogleImageProxy)'));
  await view(proposal, as('Mozilla/5.0 (Linux; Android 13; CUBOT KingKong) Chrome/120.0'));
  expect(await summary(proposal)).toMatchObject({ emailOpens: 1, proposalViews: 1 });
});

test('reloads within half an hour are one view, and none is confirmed by loading', async () => {
  const proposal = await addProposal(agency);
  await atOnce(3, () => view(proposal));
  await agency.wait(29 * MINUTE);
  await view(proposal);
  expect(await summary(proposal)).toMatchObject({ proposalViews: 1, confirmedViews: 0 });
  await agency.wait(2 * MINUTE);
  await view(proposal);
  expect(await summary(proposal)).toMatchObject({ proposalViews: 2, confirmedViews: 0 });
});

test('the first confirmed view alerts the owner, once', async () => {
  const mia = await agency.addStaff('Mia', 'Tran');
  const client = await addClient(agency, { assignedTo: mia.id });
  const proposal = await addProposal(agency, { clientCompanyId: client.id });
  await view(proposal);
  expect(await agency.staff.list('/api/alerts')).toEqual([]);

  await atOnce(4, (index) => readFor(proposal, 0, index % 2 ? as('Phone') : agency.stranger));
  await agency.deliverMail();
  expect(agency.mailbox.messages).toMatchObject([
    {
      recipients: [mia.email],
      subject: expect.stringMatching(/^Sunward Solar is reading Proposal #/),
    },
  ]);
  expect(await summary(proposal)).toMatchObject({ proposalViews: 2, confirmedViews: 2 });
});

test('reading time adds up, but never past the length of the visit, and comes with the list', async () => {
  const proposal = await addProposal(agency);
  await view(proposal);
  agency.clock.advance(MINUTE);
  await readFor(proposal, 15);
  await readFor(proposal, 20);
  expect((await summary(proposal)).readingSeconds).toBe(35);

  await readFor(proposal, 600);
  const [listed] = await agency.staff.list('/api/proposals', { id: proposal.id });
  expect(listed.tracking).toEqual(await summary(proposal));
  expect(listed.tracking.readingSeconds).toBeLessThan(120);
});
