/** Reads PDFs with pdf.js and PKI.js, which share no code with what writes and seals them. */
import { ContentInfo, SignedData } from 'pkijs';
import { extractText } from 'unpdf';

export async function pagesOfPdf(bytes) {
  const { text } = await extractText(new Uint8Array(bytes));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

export const textOfPdf = async (bytes) => (await pagesOfPdf(bytes)).join(' ');

const COMMON_NAME = '2.5.4.3';

/** What a PDF's digital signature proves, or nothing if it has none. */
export async function sealOf(pdf) {
  const range = /\/ByteRange\s*\[0 (\d+) (\d+) (\d+)\s*\]/.exec(pdf.toString('latin1'));
  if (!range) return undefined;
  const [gapStart, gapEnd, rest] = range.slice(1).map(Number);
  const der = Buffer.from(pdf.toString('latin1', gapStart + 1, gapEnd - 1), 'hex');
  const signed = new SignedData({ schema: ContentInfo.fromBER(new Uint8Array(der)).content });
  const data = new Uint8Array(Buffer.concat([pdf.subarray(0, gapStart), pdf.subarray(gapEnd)]));
  // It throws its result when the digest differs.
  const result = await signed
    .verify({ signer: 0, data: data.buffer, extendedMode: true })
    .catch((error) => error);
  const name = result.signerCertificate?.subject.typesAndValues.find(
    ({ type }) => type === COMMON_NAME,
  );
  return {
    isValid: result.signatureVerified === true,
    coversWholeFile: gapEnd + rest === pdf.length,
    signer: name?.value.valueBlock.value,
  };
}

export const VALID_SEAL = { isValid: true, coversWholeFile: true };
