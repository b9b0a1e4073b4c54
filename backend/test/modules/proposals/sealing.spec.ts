import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import forge from 'node-forge';
import { getDocumentProxy } from 'unpdf';
import { sha256 } from '../../../src/platform/hashing.js';
import { DAY, MINUTE } from '../../../src/shared/dates.js';
import { startApp, useAgency } from '../../support/agency.js';
import { pagesOfPdf, sealOf, textOfPdf, VALID_SEAL } from '../../support/pdf.js';
import { addProposal } from '../../support/records.js';

const agency = useAgency();
const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function signed(fields = {}, signerName = 'Jo Citizen') {
  const proposal = await addProposal(agency, fields);
  await agency.stranger.post(`/api/proposals/${proposal.token}/sign`, { signerName });
  return proposal;
}
const download = ({ token }, { stranger } = agency) => stranger.get(`/api/proposals/${token}/pdf`);
const read = async ({ id }) => (await agency.staff.get(`/api/proposals/${id}`)).body;

function verify(bytes) {
  const form = new FormData();
  form.set('file', new Blob([bytes]), 'agreement.pdf');
  return agency.stranger.post('/api/verify', form);
}

function withByteChanged(pdf, at) {
  const changed = Buffer.from(pdf);
  changed[at] ^= 1;
  return changed;
}

function certify(name, notAfter, issuer) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const key = forge.pki.privateKeyFromPem(privateKey.export({ type: 'pkcs1', format: 'pem' }));
  const subject = [{ name: 'commonName', value: name, valueTagClass: forge.asn1.Type.UTF8 }];
  const certificate = forge.pki.createCertificate();
  Object.assign(certificate, {
    publicKey: forge.pki.setRsaPublicKey(key.n, key.e),
    serialNumber: '01',
  });
  certificate.validity.notAfter = notAfter;
  certificate.setSubject(subject);
  certificate.setIssuer(issuer?.subject ?? subject);
  certificate.sign(issuer?.key ?? key, forge.md.sha256.create());
  return { key, certificate, subject };
}

/** The settings for an operator's own certificate, from an authority whose name has an accent. */
function operatorCertificate(notAfter) {
  const authority = certify('Autorité de Test', notAfter);
  const { key, certificate } = certify('Firstday Hiring Pty Ltd', notAfter, authority);
  const p12 = forge.pkcs12.toPkcs12Asn1(key, [certificate, authority.certificate], 'open sesame');
  const file = join(folder, `${notAfter.getTime()}.p12`);
  writeFileSync(file, forge.asn1.toDer(p12).getBytes(), 'binary');
  return { SEAL_P12_FILE: file, SEAL_P12_PASSWORD: 'open sesame' };
}

test('another library finds a valid signature over the whole file, until a byte is changed', async () => {
  const { bytes: pdf } = await download(await signed({}, '李明 Nguyễn'));
  expect(await sealOf(pdf)).toMatchObject(VALID_SEAL);
  expect((await sealOf(withByteChanged(pdf, pdf.indexOf('stream') + 20))).isValid).toBe(false);
  expect((await sealOf(Buffer.concat([pdf, Buffer.from('\n')]))).coversWholeFile).toBe(false);

  const text = await textOfPdf(pdf);
  expect(text).toContain('Signed by 李明 Nguyễn');
  expect(text).toContain('Its certificate is self-signed');
});

test('the PDF carries the very text that was hashed', async () => {
  const proposal = await signed();
  const pdf = await getDocumentProxy(new Uint8Array((await download(proposal)).bytes));
  const { content } = (await pdf.getAttachments())['signed-terms.json'];
  expect(sha256(Buffer.from(content))).toBe((await read(proposal)).signature.documentSha256);
});

test('names that look like the seal’s own syntax are only text', async () => {
  const name = '/ByteRange [0 /********** /********** /**********] /Contents <00>)';
  const { bytes } = await download(await signed({ clientName: name }, name));
  expect(await sealOf(bytes)).toMatchObject(VALID_SEAL);
});

test('an unsigned PDF says so on every page, and has no seal', async () => {
  const { bytes } = await download(await addProposal(agency));
  const pages = await pagesOfPdf(bytes);
  expect(pages.map((page) => page.includes('Unsigned'))).toEqual([true, true]);
  expect(await sealOf(bytes)).toBeUndefined();
  expect((await verify(bytes)).body.isSealed).toBe(false);
});

test('verifying knows a sealed file, archived or not, and no other', async () => {
  const proposal = await signed();
  const { bytes: pdf } = await download(proposal);
  await agency.staff.delete(`/api/proposals/${proposal.id}`);

  expect((await verify(pdf)).body).toMatchObject({
    isSealed: true,
    agreement: { id: proposal.id, signerName: 'Jo Citizen', sealedAt: expect.any(String) },
  });
  for (const changed of [withByteChanged(pdf, 5_000), Buffer.concat([pdf, Buffer.from('\n')])]) {
    expect((await verify(changed)).body).toEqual({ isSealed: false, agreement: null });
  }
  expect((await verify(Buffer.from('Dear Jo'))).body.message).toBe('That file is not a PDF');
  expect((await verify(Buffer.alloc(10_000_001))).status).toBe(413);
});

test('the operator’s certificate seals new agreements, and older ones still verify', async () => {
  const { bytes: older } = await download(await signed());
  const env = operatorCertificate(agency.clock.in(365 * DAY));
  await expect(
    startApp(agency.database.url, { ...env, SEAL_P12_PASSWORD: 'wrong' }),
  ).rejects.toThrow('SEAL_P12_PASSWORD');

  const other = await startApp(agency.database.url, env, agency.clock);
  const { bytes } = await download(await signed(), other);
  await other.app.close();
  expect(await sealOf(bytes)).toEqual({ ...VALID_SEAL, signer: 'Firstday Hiring Pty Ltd' });
  expect(await textOfPdf(bytes)).not.toContain('self-signed');
  expect((await verify(older)).body.isSealed).toBe(true);
});

test('when the PDF cannot be sealed, the signature is kept, staff are alerted, and it is retried', async () => {
  const env = operatorCertificate(agency.clock.in(-DAY));
  const broken = await startApp(agency.database.url, env, agency.clock);
  const proposal = await signed();
  for (let round = 0; round < 3; round++) {
    await broken.sealDue();
    agency.clock.advance(MINUTE);
  }
  const refused = await download(proposal, broken);
  await broken.app.close();

  expect(refused.status).toBe(503);
  expect(await read(proposal)).toMatchObject({
    status: 'signed',
    sealStatus: 'delayed',
    sealError: expect.stringContaining('certificate expired'),
  });
  expect(await agency.staff.list('/api/alerts', { alertType: 'seal_failed' })).toHaveLength(1);

  await agency.wait(5 * MINUTE);
  await agency.sealDue();
  await agency.deliverMail();
  const [receipt, ...others] = agency.mailbox.to(proposal.contactEmail);
  expect(others).toEqual([]);
  expect(await sealOf(receipt.attachments[0].content)).toMatchObject(VALID_SEAL);
});
