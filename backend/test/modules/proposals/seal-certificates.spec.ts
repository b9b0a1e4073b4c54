import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getDocumentProxy } from 'unpdf';
import { isSealIntact } from '../../../src/platform/pdf/seal/seal.js';
import { startApp, useAgency } from '../../support/agency.js';
import { AUTHORITIES, P12_PASSWORD, p12From } from '../../support/certificates.js';
import { sealOf, textOfPdf, VALID_SEAL } from '../../support/pdf.js';
import { addProposal } from '../../support/records.js';

const agency = useAgency();
const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
afterAll(() => rmSync(folder, { recursive: true }));

function startWith({ bytes }) {
  const file = join(folder, 'seal.p12');
  writeFileSync(file, bytes);
  const env = { SEAL_P12_FILE: file, SEAL_P12_PASSWORD: P12_PASSWORD };
  return startApp(agency.database.url, env, agency.clock);
}

async function sealedBy({ stranger }) {
  const { token } = await addProposal(agency);
  await stranger.post(`/api/proposals/${token}/sign`, { signerName: 'Jo Citizen' });
  return (await stranger.get(`/api/proposals/${token}/pdf`)).bytes;
}

const cmsOf = (pdf) => /\/Contents <([0-9a-f]+)>/.exec(pdf.toString('latin1'))[1];

test.each(Object.keys(AUTHORITIES))(
  'a certificate from an authority with %s seals',
  async (kind) => {
    const p12 = p12From(AUTHORITIES[kind]);
    const other = await startWith(p12);
    const pdf = await sealedBy(other);
    await other.app.close();

    // Once in the agency's certificate, twice in the authority's, and once to name the signer.
    expect(cmsOf(pdf).split(p12.issuer.toString('hex'))).toHaveLength(5);
    expect(await sealOf(pdf)).toEqual({ ...VALID_SEAL, signer: 'Harbour Hiring Pty Ltd' });
    expect(isSealIntact(pdf)).toBe(true);
    pdf[pdf.indexOf('stream') + 20] ^= 1;
    expect(isSealIntact(pdf)).toBe(false);
  },
);

test('a certificate that cannot seal stops the start', async () => {
  await expect(startWith(p12From({ copies: 30 }))).rejects.toThrow(
    'A trial seal with SEAL_P12_FILE failed',
  );
});

test.each(['Café & Søn, Recruiters', '/ByteRange [0 /********** /********** /**********]'])(
  'a generated seal and the PDF’s author carry the trading name %s',
  async (tradingName) => {
    await agency.staff.put('/api/admin/settings/business', { tradingName });
    const pdf = await sealedBy(agency);
    const { body: certificate } = await agency.staff.get('/api/admin/seal-certificate');
    const { info } = await (await getDocumentProxy(new Uint8Array(pdf))).getMetadata();

    expect(certificate.name).toBe(tradingName);
    expect(info.Author).toBe(tradingName.replace(/^\//, ''));
    expect((await textOfPdf(pdf)).replaceAll(' ', '')).toContain(certificate.fingerprint);
    expect(await sealOf(pdf)).toEqual({ ...VALID_SEAL, signer: tradingName });
  },
);

test('every process has the same generated certificate', async () => {
  const other = await startApp(agency.database.url, {}, agency.clock);
  const { body } = await (await other.signIn()).get('/api/admin/seal-certificate');
  await other.app.close();
  expect(body).toEqual((await agency.staff.get('/api/admin/seal-certificate')).body);
});
