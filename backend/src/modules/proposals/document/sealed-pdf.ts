import type { NamedBytes } from '../../../platform/files/files.service.js';
import { leaveRoomForSeal, seal, withoutSealSyntax } from '../../../platform/pdf/seal/seal.js';
import { type PrintedBrand, Sheet } from '../../../platform/pdf/sheet.js';
import type { SignedProposal } from '../proposal-reader.js';
import { numberOf } from '../proposal-rules.js';
import { drawCertificate, type Sealing, TERMS_FILE } from './certificate-page.js';
import { drawProposal, finish } from './proposal-pdf.js';

/** The agreement, its certificate page and the hashed terms, under one digital signature. */
export async function renderSealedPdf(
  proposal: SignedProposal,
  sealing: Sealing,
  brand: PrintedBrand,
): Promise<NamedBytes> {
  const { identity, sealedAt } = sealing;
  const title = `Signed agreement: ${numberOf(proposal)}`;
  const author = withoutSealSyntax(proposal.document.agency.name);
  const sheet = new Sheet({ Title: title, Author: author, CreationDate: sealedAt }, brand);
  drawProposal(sheet, proposal);
  drawCertificate(sheet, proposal, sealing);
  sheet.pdf.file(Buffer.from(proposal.frozenDocument), {
    name: TERMS_FILE,
    type: 'application/json',
  });
  leaveRoomForSeal(sheet.pdf, title, sealedAt);

  const file = await finish(sheet, proposal);
  return { ...file, bytes: await seal(file.bytes, identity, sealedAt) };
}
