import { DAY } from '../../src/shared/dates.js';
import { useAgency } from '../support/agency.js';
import { textOfPdf } from '../support/pdf.js';
import { atOnce, enquiry, historyOf, leadsOf, newEmail } from '../support/records.js';

const agency = useAgency();
const askForGuide = (body) => agency.stranger.post('/api/guide-optin', body);
const guide = async () => (await agency.stranger.get('/api/download-guide')).bytes;
const saveSite = (body) => agency.staff.put('/api/admin/settings/site', body);

function fileOf(bytes) {
  const form = new FormData();
  form.set('file', new Blob([bytes]), 'upload');
  return form;
}

describe('asking for the guide', () => {
  test('then booking under the same address, however it is written, is one lead with two submissions', async () => {
    await askForGuide({ name: 'Jo Citizen', email: 'Jo@Example.com ' });
    expect(await leadsOf(agency, 'jo@example.com')).toMatchObject([
      { source: 'guide', leadSource: 'Free guide form', urgencyScore: 1, awaitingReplySince: null },
    ]);
    await agency.stranger.post(
      '/api/contact',
      enquiry({ email: 'jo@example.com', form: 'booking', urgency: 'immediate' }),
    );

    const leads = await leadsOf(agency, 'jo@example.com');
    expect(leads).toMatchObject([
      {
        source: 'guide',
        urgencyScore: 3,
        companyName: 'Sunward Solar',
        awaitingReplySince: expect.any(String),
      },
    ]);
    const submissions = await historyOf(agency, { leadId: leads[0].id, kind: 'submission' });
    expect(submissions.map(({ summary }) => summary)).toEqual([
      'Sent the free guide form',
      'Sent the booking form',
    ]);
  });

  test('mails its link once, however often and by whichever form', async () => {
    const email = newEmail();
    await atOnce(3, () => askForGuide({ firstName: 'Wei', lastName: 'Zhang', email, company: '' }));
    await askForGuide({ name: 'Someone Else', email });
    await agency.deliverMail();
    expect(await leadsOf(agency, email)).toMatchObject([
      { fullName: 'Wei Zhang', companyName: null },
    ]);
    expect(agency.mailbox.to(email)).toMatchObject([
      { text: expect.stringContaining(`${agency.url}/api/download-guide`) },
    ]);
  });

  test.each([
    [{}, { name: 'Name is required' }],
    [{ firstName: 'Wei' }, { lastName: 'Last name is required' }],
    [
      { firstName: '', lastName: ' ' },
      { firstName: 'First name is required', lastName: 'Last name is required' },
    ],
  ])('with the name %j is refused', async (name, errors) => {
    expect((await askForGuide({ ...name, email: newEmail() })).body.errors).toEqual(errors);
  });
});

describe('the guide', () => {
  const OWN = Buffer.from('%PDF-1.4\nOur own guide\n%%EOF\n');
  const upload = (body) => agency.staff.put('/api/admin/guide', body);

  test('has a page for each chapter, and follows Settings', async () => {
    expect(await textOfPdf(await guide())).toMatch(
      /Interview questions.*The scorecard.*\$3,500.*Page 7 of 7/,
    );
    await agency.staff.put('/api/admin/settings/business', {
      tradingName: 'Kookaburra Hiring',
      defaultFeeCents: 420_000,
    });
    expect(await textOfPdf(await guide())).toMatch(/Kookaburra Hiring finds.*\$4,200/);
  });

  test('can be replaced by the owner’s own, and brought back', async () => {
    const builtIn = await guide();
    expect((await upload(fileOf(OWN))).body.uploadedAt).toEqual(expect.any(String));
    expect((await guide()).equals(OWN)).toBe(true);
    await agency.staff.delete('/api/admin/guide');
    expect((await guide()).equals(builtIn)).toBe(true);
  });

  test.each([
    ['a Word file', fileOf('PK\x03\x04'), 400, 'must be a PDF'],
    ['half a PDF', fileOf(OWN.subarray(0, 15)), 400, 'cut short'],
    ['over 10 MB', fileOf(Buffer.concat([OWN, Buffer.alloc(10_000_000)])), 413, '10 MB'],
    ['no file', {}, 400, 'multipart field'],
  ])('refuses %s with the reason', async (_, body, statusCode, reason) => {
    expect((await upload(body)).body).toMatchObject({
      statusCode,
      message: expect.stringContaining(reason),
    });
  });
});

describe('photos', () => {
  const jpeg = (content) => Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), Buffer.from(content)]);
  const add = async (bytes) =>
    (await agency.staff.post('/api/admin/site-photos', fileOf(bytes))).body;

  test('are known by their content, so a drawing that could hold a script is refused', async () => {
    expect((await add('<svg onload="alert(1)"/>')).message).toContain('JPEG, PNG or WebP');
    const founders = [
      { name: 'Mia', role: 'Owner', bio: 'Hello', photoUrl: 'https://elsewhere.example/me.jpg' },
    ];
    expect(Object.keys((await saveSite({ founders })).body.errors)).toEqual([
      'founders.0.photoUrl',
    ]);
  });

  test('are kept while a founder has them, and cleared away otherwise', async () => {
    const [used, unused] = [await add(jpeg('used')), await add(jpeg('unused'))];
    await saveSite({ founders: [{ name: 'Mia', role: 'Owner', bio: 'Hello', ...used }] });
    await agency.wait(2 * DAY);
    await add(jpeg('later'));
    expect((await agency.stranger.get(used.photoUrl)).headers.get('content-type')).toBe(
      'image/jpeg',
    );
    expect((await agency.stranger.get(unused.photoUrl)).status).toBe(404);
  });
});

test('a sample stays marked until its words are replaced, and the go-live list follows', async () => {
  const tasks = async () =>
    (await agency.staff.get('/api/admin/go-live')).body.map(({ text }) => text);
  const { body: site } = await agency.staff.get('/api/admin/settings/site');
  expect(await tasks()).toContain('Replace or remove 2 sample testimonials');

  const [first, second] = site.testimonials;
  await saveSite({
    testimonials: [
      { ...first, author: 'A Real Name', isSample: false },
      { ...second, quote: 'They found us two good reps.' },
    ],
    caseStudies: [],
    figuresConfirmed: true,
  });
  const { body: content } = await agency.stranger.get('/api/site-content');
  expect(content.testimonials.map(({ isSample }) => isSample)).toEqual([true, false]);
  expect(await tasks()).toEqual([
    'Replace the example phone',
    'Replace the example email',
    'Replace the example address',
    'Add your ABN',
    'Add your bank details',
    'Replace or remove 1 sample testimonial',
    'Set PUBLIC_URL to your https:// address',
  ]);
});
