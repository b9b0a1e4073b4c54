/**
 * Signs a PDF digitally. Of @signpdf's parts, the placeholder asks for a PDFKit ten versions old,
 * and the P12 signer garbles some issuers' names, so those two are the project's own.
 */
import { SignPdf, Signer } from '@signpdf/signpdf';
import { DEFAULT_BYTE_RANGE_PLACEHOLDER as UNKNOWN, SIG_FLAGS } from '@signpdf/utils';
import { Sheet } from '../sheet.js';
import { signDetached, verifyDetached } from './cms.js';
import type { SealIdentity } from './seal-identity.js';

/** Bytes: enough for a signature and a chain of several certificates. */
const ROOM = 12_000;

/** PDFKit writes a plain string as a name, and a boxed one as text. */
const text = (value: string) => Object(value) as object;

/** The signer finds its place by this word, so text that is stored uncompressed may not hold it. */
export const withoutSealSyntax = (value: string) => value.replace(/\/+ByteRange/g, 'ByteRange');

interface Form {
  data: { Fields: unknown[]; SigFlags?: number; NeedAppearances?: boolean };
}

/** Adds to the current page an invisible signature field, for `seal` to fill. */
export function leaveRoomForSeal(pdf: PDFKit.PDFDocument, reason: string, at: Date): void {
  const signature = pdf.ref({
    Type: 'Sig',
    Filter: 'Adobe.PPKLite',
    SubFilter: 'adbe.pkcs7.detached',
    ByteRange: [0, UNKNOWN, UNKNOWN, UNKNOWN],
    Contents: Buffer.alloc(ROOM),
    Reason: text(reason),
    M: at,
  });
  const field = pdf.ref({
    Type: 'Annot',
    Subtype: 'Widget',
    FT: 'Sig',
    T: text('Seal'),
    V: signature,
    Rect: [0, 0, 0, 0],
    P: pdf.page.dictionary,
  });
  signature.end(undefined);
  field.end(undefined);
  (pdf.page.annotations as unknown[]).push(field);

  pdf.initForm();
  const form = (pdf as unknown as { _root: { data: { AcroForm: Form } } })._root.data.AcroForm.data;
  form.Fields.push(field);
  form.SigFlags = SIG_FLAGS.SIGNATURES_EXIST | SIG_FLAGS.APPEND_ONLY;
  // Or a reader would redraw the form, and offer to save a changed file.
  delete form.NeedAppearances;
}

class IdentitySigner extends Signer {
  constructor(private readonly identity: SealIdentity) {
    super();
  }

  override sign(content: Buffer, at: Date): Promise<Buffer> {
    return Promise.resolve(signDetached(content, this.identity, at));
  }
}

export const seal = (pdf: Buffer, identity: SealIdentity, at: Date): Promise<Buffer> =>
  new SignPdf().sign(pdf, new IdentitySigner(identity), at);

/** Whether the seal covers the whole file, and was made with the certificate that it names. */
export function isSealIntact(pdf: Buffer): boolean {
  const range = /\/ByteRange \[0 (\d+) (\d+) (\d+)\]/.exec(pdf.toString('latin1')) ?? [];
  const [start = 0, end = 0, rest = 0] = range.slice(1).map(Number);
  if (end + rest !== pdf.length) return false;
  const signature = Buffer.from(pdf.toString('latin1', start + 1, end - 1), 'hex');
  return verifyDetached(Buffer.concat([pdf.subarray(0, start), pdf.subarray(end)]), signature);
}

/** Seals a blank page and checks the result, to find a certificate's faults before a client does. */
export async function trySeal(identity: SealIdentity, at: Date): Promise<void> {
  const sheet = new Sheet({ Title: 'Trial', Author: 'Trial', CreationDate: at });
  leaveRoomForSeal(sheet.pdf, 'Trial', at);
  if (!isSealIntact(await seal(await sheet.finish(''), identity, at)))
    throw new Error('its signature does not match its certificate');
}
