import { useAgency } from '../test/support/agency.js';
import { addProposal } from '../test/support/records.js';
import { poppler, signaturesOf } from './support/poppler.js';

const agency = useAgency();

const download = async ({ token }) =>
  (await agency.stranger.get(`/api/proposals/${token}/pdf`)).bytes;

async function sealed(signerName, fields = {}) {
  const proposal = await addProposal(agency, fields);
  await agency.stranger.post(`/api/proposals/${proposal.token}/sign`, { signerName });
  return download(proposal);
}

test('Poppler finds a valid signature over the whole file, until a byte is changed', async () => {
  const pdf = await sealed('李明 Nguyễn');
  expect(signaturesOf(pdf)).toMatch(/Total document signed[^]*Signature is Valid/);
  expect(poppler('pdftotext', pdf, '-').replace(/\s+/g, ' ')).toContain('Signed by 李明 Nguyễn');

  pdf[pdf.indexOf('stream') + 20] ^= 1;
  expect(signaturesOf(pdf)).toContain('Digest Mismatch');
});

test('names that look like the seal’s own syntax do not mislead it', async () => {
  const name = '/ByteRange [0 /********** /********** /**********] /Contents <00>)';
  expect(signaturesOf(await sealed(name, { clientName: name }))).toContain('Signature is Valid');
});

test('it finds no signature in an unsigned proposal', async () => {
  expect(signaturesOf(await download(await addProposal(agency)))).toContain(
    'does not contain any signatures',
  );
});
