import { generateIdentity, SealIdentity } from '../src/platform/pdf/seal/seal-identity.js';
import { leaveRoomForSeal, seal } from '../src/platform/pdf/seal/seal.js';
import { Sheet } from '../src/platform/pdf/sheet.js';
import { AUTHORITIES, P12_PASSWORD, p12From } from '../test/support/certificates.js';
import { signaturesOf } from './support/poppler.js';

async function verdictOn(identity) {
  const now = new Date();
  const sheet = new Sheet({ Title: 'Agreement', Author: 'Harbour Hiring', CreationDate: now });
  leaveRoomForSeal(sheet.pdf, 'Agreement', now);
  return signaturesOf(await seal(await sheet.finish(''), identity, now));
}

test.each(Object.keys(AUTHORITIES))(
  'Poppler accepts a seal whose authority has %s',
  async (kind) => {
    const identity = SealIdentity.fromP12(p12From(AUTHORITIES[kind]).bytes, P12_PASSWORD);
    expect(await verdictOn(identity)).toMatch(/Harbour Hiring Pty Ltd[^]*Signature is Valid/);
  },
);

test('Poppler reads the trading name in a generated seal', async () => {
  const identity = SealIdentity.named(await generateIdentity(new Date()), 'Café Hiring');
  expect(await verdictOn(identity)).toMatch(/Common Name: Café Hiring[^]*Signature is Valid/);
});
