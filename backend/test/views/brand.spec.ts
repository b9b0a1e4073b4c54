import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { extractImages, getDocumentProxy } from 'unpdf';
import { DEFAULT_PALETTE } from '../../src/shared/brand.js';
import { DEFAULT_LANDING } from '../../src/shared/landing-copy.js';
import { startApp, useAgency } from '../support/agency.js';
import { addSignedRole, invoicesFor, place, setUpBilling } from '../support/billing.js';
import { sealOf, textOfPdf, VALID_SEAL } from '../support/pdf.js';
import { addProposal, enquiry, historyOf, newEmail } from '../support/records.js';

const agency = useAgency();
const PLUM = { primaryColour: '#5b2150', accentColour: '#ffd400' };
const saveBrand = (body) => agency.staff.put('/api/admin/settings/brand', body);
const saveWords = (body) => agency.staff.put('/api/admin/settings/landing', body);
const read = async (path) => (await agency.stranger.get(path)).body;
const bytesAt = async (path) => (await agency.staff.get(path)).bytes;

afterEach(async () => {
  const { primary, accent } = DEFAULT_PALETTE;
  await saveBrand({ primaryColour: primary, accentColour: accent, logoUrl: null, showsName: true });
  await saveWords(DEFAULT_LANDING);
});

function upload(bytes) {
  const form = new FormData();
  form.set('file', new Blob([bytes]), 'logo.png');
  return agency.staff.post('/api/admin/logos', form);
}

/** Stripes of ink, which reach to ten pixels from each edge. */
function logoOf(width, height, ink = [91, 33, 80, 255], background = [0, 0, 0, 0]) {
  const png = new PNG({ width: width + 20, height: height + 20 });
  png.data.fill(Buffer.from(background));
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (x % 2 === 0 || x === width - 1) png.data.set(ink, ((y + 10) * png.width + x + 10) * 4);
  return PNG.sync.write(png);
}

/** A black greyscale PNG, whose header and amount of data can each be anything. */
function rawPng({ side = 64, depth = 8, interlaced = 0, dataBytes }) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, body) => {
    const named = Buffer.concat([Buffer.from(type), body]);
    return Buffer.concat([word(body.length), named, word(crc32(named))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.from([...word(side), ...word(side), depth, 0, 0, 0, interlaced])),
    chunk('IDAT', deflateSync(Buffer.alloc(dataBytes))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

async function applyBrand(logo = logoOf(300, 60)) {
  const { url } = (await upload(logo)).body;
  expect((await saveBrand({ ...PLUM, logoUrl: url, showsName: false })).status).toBe(200);
  return url;
}

const picturesIn = async (pdf) =>
  (await extractImages(await getDocumentProxy(new Uint8Array(pdf), { verbosity: 0 }), 1)).map(
    ({ width, height }) => [width, height],
  );

describe('colours', () => {
  test('one that is too light is refused with its ratio and a colour that is then accepted', async () => {
    const { status, body } = await saveBrand({ primaryColour: '#FF8800', accentColour: '#fefefe' });
    expect(status).toBe(400);
    expect(body.errors).toEqual({
      primaryColour: expect.stringMatching(
        /^#ff8800 is too light.* 1\.9\d:1, and 4\.5:1 is needed/,
      ),
      accentColour: expect.stringMatching(/^#fefefe is too pale/),
    });
    const [primaryColour, accentColour] = Object.values(body.errors).map((text) => text.slice(-7));
    expect((await saveBrand({ primaryColour, accentColour })).status).toBe(200);
  });

  test.each(['plum', '#12403a"><b>', '', null, 7])('%j is not one', async (primaryColour) => {
    expect(Object.keys((await saveBrand({ primaryColour })).body.errors)).toEqual([
      'primaryColour',
    ]);
  });

  test('a change is in history, and in the first HTML of another process', async () => {
    const other = await startApp(agency.database.url);
    try {
      const page = async (path) => (await other.stranger.get(path)).body;
      expect(await page('/')).toContain('--primary:#12403a');
      expect(await page('/')).toContain('/assets/social-card.png');
      const logoUrl = await applyBrand();
      for (const path of ['/', '/jobs', '/portal', '/proposal/x', '/admin/login', '/favicon.svg']) {
        expect(await page(path)).toContain('#5b2150');
        expect(await page(path)).not.toMatch(/#12403a|#f4a63b/);
      }
      expect(await page('/')).toContain(`src="${logoUrl}"`);
      const [card] = /\/api\/brand\/social-card\.png\?v=\w+/.exec(await page('/'));
      const { width, height, data } = PNG.sync.read((await other.stranger.get(card)).bytes);
      expect([width, height, data.subarray(-4).toString('hex')]).toEqual([1200, 630, '5b2150ff']);
    } finally {
      await other.app.close();
    }
    expect((await historyOf(agency, {})).map(({ summary }) => summary)).toContainEqual(
      expect.stringMatching(/^Changed primary colour, accent colour, logo.* in Settings$/),
    );
  });
});

describe('a logo', () => {
  test.each([
    ['loses its clear margins', logoOf(300, 60), [300, 60, false]],
    ['loses its white margins', logoOf(90, 90, undefined, [255, 255, 255, 255]), [90, 90, false]],
    ['is shrunk', logoOf(300, 600), [120, 240, false]],
    ['is known to be light', logoOf(300, 60, [255, 255, 255, 255]), [300, 60, true]],
    ['may be 16-bit', rawPng({ depth: 16, dataBytes: 64 * 129 }), [64, 64, false]],
    // Its seven passes have 120 rows between them.
    ['may be interlaced', rawPng({ interlaced: 1, dataBytes: 64 * 64 + 120 }), [64, 64, false]],
  ])('%s, and is kept as a plain PNG', async (_, bytes, [width, height, isLight]) => {
    const { body } = await upload(bytes);
    expect(body).toMatchObject({ width, height, isLight });
    const kept = PNG.sync.read(await bytesAt(body.url));
    expect(kept).toMatchObject({ width, height, depth: 8, colorType: 6, interlace: false });
  });

  test.each([
    ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg"/>', /must be a PNG/],
    ['cut short', logoOf(300, 60).subarray(0, 90), /cut short/],
    ['short of rows', rawPng({ dataBytes: 100 }), /damaged/],
    ['enormous', rawPng({ side: 60_000, dataBytes: 100 }), /at most 2,000 pixels/],
    ['more than it says', rawPng({ interlaced: 1, dataBytes: 40_000_000 }), /damaged/],
    ['blank', logoOf(0, 0), /blank/],
    ['tiny', logoOf(8, 8), /at least 32 pixels/],
    ['a line', logoOf(900, 2), /at most 15 times/],
  ])('is refused if it is %s', async (_, bytes, reason) => {
    expect(await upload(bytes)).toMatchObject({
      status: 400,
      body: { errors: { file: expect.stringMatching(reason) } },
    });
  });

  test('must have been uploaded', async () => {
    for (const logoUrl of ['https://example.com/a.png', `/api/brand/logos/${'0'.repeat(64)}.png`])
      expect((await saveBrand({ logoUrl })).status).toBe(400);
  });

  test('is in mail, and its address outlives it', async () => {
    const logoUrl = await applyBrand();
    const email = newEmail();
    await agency.stranger.post('/api/contact', enquiry({ email }));
    await agency.deliverMail();
    const [{ html }] = agency.mailbox.to(email);
    expect(html).toContain(
      `src="${agency.url}${logoUrl}" width="189" height="38" alt="Firstday Hiring"`,
    );
    expect(html).toContain('background:#ffd400');
    expect(html).not.toMatch(/#12403a|#f4a63b/);

    await applyBrand(logoOf(80, 80));
    const { status, headers } = await agency.stranger.get(logoUrl);
    expect([status, headers.get('cross-origin-resource-policy')]).toEqual([200, 'cross-origin']);
  });

  test('is in new PDFs, and leaves sealed and issued ones as they were', async () => {
    await setUpBilling(agency);
    async function signAndInvoice() {
      const role = await addSignedRole(agency);
      await agency.sealDue();
      const today = agency.clock.now().toISOString().slice(0, 10);
      const [invoice] = await invoicesFor(agency, await place(agency, role, today));
      return [`/api/proposals/${role.proposalId}/pdf`, `/api/admin/invoices/${invoice.id}/pdf`];
    }
    const earlier = await signAndInvoice();
    const before = await Promise.all(earlier.map(bytesAt));
    expect(await picturesIn(await bytesAt('/api/download-guide'))).toEqual([]);

    await applyBrand();
    const [agreement, invoice] = await signAndInvoice();
    const unsigned = `/api/proposals/${(await addProposal(agency)).id}/pdf`;
    for (const path of [agreement, invoice, unsigned, '/api/download-guide'])
      expect(await picturesIn(await bytesAt(path))).toEqual([[300, 60]]);
    expect(await sealOf(await bytesAt(agreement))).toMatchObject(VALID_SEAL);
    for (const [at, path] of earlier.entries())
      expect((await bytesAt(path)).equals(before[at])).toBe(true);
  });
});

describe('the landing page’s words', () => {
  test('each reaches the page, as text', async () => {
    const names = Object.keys(DEFAULT_LANDING).filter((name) => name !== 'staffKind');
    await saveWords(Object.fromEntries(names.map((name, at) => [name, `<i>${at}$&`])));
    const [page] = (await read('/')).split('id="site-content"');
    expect(names.filter((_, at) => !page.includes(`&lt;i&gt;${at}$&amp;`))).toEqual([]);
  });

  test('fields follow Settings, and a mistake is named', async () => {
    await saveWords({ heroLead: '{{agencyName}} charges {{ fee }}.' });
    expect(await read('/')).toContain('Firstday Hiring charges $3,500.');
    const { body } = await saveWords({
      heroHeadline: 'x'.repeat(91),
      whyLead: '{{price}}',
      promise1: ' ',
    });
    expect(body.errors).toEqual({
      heroHeadline: 'Main headline must be at most 90 characters',
      whyLead: expect.stringContaining('{{price}} is not a field'),
      promise1: 'Promise 1 is required',
    });
  });

  test('an agency that hires for something else has a guide with no sales or solar in it', async () => {
    expect(await textOfPdf(await bytesAt('/api/download-guide'))).toContain('For solar');
    await saveWords({ staffKind: 'nurses and carers' });
    const guide = await textOfPdf(await bytesAt('/api/download-guide'));
    expect(guide).toContain('How to hire nurses and carers without paying commission');
    expect(guide).not.toMatch(/solar|\bsale|installer/i);
    expect(await read('/free-guide')).toContain('Free guide to hiring nurses and carers');
  });
});
