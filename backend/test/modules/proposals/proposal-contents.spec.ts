import fc from 'fast-check';
import { BusinessCalendar } from '../../../src/core/settings/business-calendar.js';
import { DEFAULT_BUSINESS } from '../../../src/core/settings/business.defaults.js';
import { draftDocument } from '../../../src/modules/proposals/document/proposal-document.js';
import { addDays, calendarDate, DAY } from '../../../src/shared/dates.js';
import { useAgency } from '../../support/agency.js';
import { textOfPdf } from '../../support/pdf.js';
import { addProposal } from '../../support/records.js';

const agency = useAgency();
const edit = async ({ id }, body) => (await agency.staff.patch(`/api/proposals/${id}`, body)).body;
const act = async ({ id }, action) =>
  (await agency.staff.post(`/api/admin/proposals/${id}/${action}`)).body;
const visit = ({ token }, path = '') => agency.stranger.get(`/api/proposals/${token}${path}`);
const settle = (changes) => agency.staff.put('/api/admin/settings/business', changes);
const termsOf = (text) => [{ heading: 'Payment', text }];

test('sending with example details is warned of, and a draft takes Settings when first sent', async () => {
  const early = await act(await addProposal(agency, { status: 'draft' }), 'send-email');
  expect(early.warning).toContain('example address, phone and email');

  const drafts = [];
  for (let count = 0; count < 2; count++)
    drafts.push(await addProposal(agency, { status: 'draft' }));
  const details = {
    address: '9 Quay St, Geelong',
    phone: '0491 570 110',
    email: 'hi@harbour.test',
  };
  await settle({ ...details, tradingName: 'Harbour Hiring', proposalTerms: termsOf('In 7 days.') });
  const document = {
    agency: { ...details, name: 'Harbour Hiring' },
    terms: termsOf('In 7 days.'),
    agreement: expect.stringContaining('Harbour Hiring'),
  };
  expect((await visit(drafts[0])).body).toMatchObject({ document });

  expect(await act(drafts[0], 'send-email')).not.toHaveProperty('warning');
  await edit(drafts[1], { status: 'sent' });
  await settle({ proposalTerms: termsOf('In 30 days.') });
  for (const draft of drafts) {
    await act(draft, 'send-email');
    expect((await visit(draft)).body).toMatchObject({ version: 1, document });
  }
});

test('saving it untouched takes changed terms, once, and a note or a switch never does', async () => {
  const [proposal, other] = [await addProposal(agency), await addProposal(agency)];
  await settle({ proposalTerms: termsOf('On the day.') });
  for (const body of [
    { notes: 'Rang' },
    { notes: 'Rang' },
    { sendsReminders: true },
    { status: 'sent' },
  ]) {
    expect((await edit(proposal, body)).version).toBe(1);
  }
  const revised = { version: 2, document: { terms: termsOf('On the day.') } };
  expect(await edit(proposal, {})).toMatchObject(revised);
  expect(await edit(proposal, {})).toMatchObject(revised);
  expect(await edit(other, other)).toMatchObject(revised);
});

test.each([
  [
    'declined',
    ({ token }) => agency.stranger.post(`/api/proposals/${token}/decline`, { reason: 'No' }),
  ],
  ['expired', () => agency.wait(31 * DAY)],
])('the client of a %s proposal sees no later edit until it is renewed', async (status, lapse) => {
  const proposal = await addProposal(agency, { investmentAmount: 4250 });
  await lapse(proposal);
  await edit(proposal, { investmentAmount: 2111 });
  const staffView = await edit(proposal, { investmentAmount: 3000 });

  const [page, versions] = [await visit(proposal), await visit(proposal, '/versions')];
  expect(page.body).toMatchObject({ status, version: 1, investmentAmount: 4250 });
  expect(page.body.document.feeCents).toBe(4250_00);
  expect(versions.body).toHaveLength(1);
  expect((await visit(proposal, '/versions/1/compare/3')).status).toBe(404);
  expect(await textOfPdf((await visit(proposal, '/pdf')).bytes)).toContain('$4,250');
  expect(staffView).toMatchObject({
    investmentAmount: 3000,
    lapsedVersion: { version: 1, investmentAmount: 4250 },
  });

  expect(await act(proposal, 'renew')).not.toHaveProperty('lapsedVersion');
  expect((await visit(proposal)).body).toMatchObject({ status: 'sent', investmentAmount: 3000 });
  expect((await visit(proposal, '/versions')).body).toMatchObject([
    { versionNumber: 4, changes: expect.stringContaining('from $4,250 to $3,000') },
    { versionNumber: 1 },
  ]);
});

test('the campaign starts on the first business day that is a week or more after sending', async () => {
  const calendar = await BusinessCalendar.of(DEFAULT_BUSINESS);
  const times = fc.date({
    min: new Date('2027-01-01'),
    max: new Date('2029-01-01'),
    noInvalidDate: true,
  });
  await fc.assert(
    fc.asyncProperty(times, async (sentAt) => {
      const { campaignStart } = await draftDocument({ feeCents: 100_00 }, DEFAULT_BUSINESS, sentAt);
      let expected = addDays(calendarDate(sentAt, DEFAULT_BUSINESS.timeZone), 7);
      while (!calendar.isBusinessDay(expected)) expected = addDays(expected, 1);
      expect(campaignStart).toBe(expected);
    }),
    { seed: 7, examples: [[new Date('2027-01-19T01:00Z')]] },
  );
});
