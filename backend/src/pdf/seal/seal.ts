/**
 * Signs a PDF digitally. Of @signpdf's parts, the placeholder asks for a PDFKit ten versions old,
 * and the P12 signer garbles an issuer whose name has accents, so those two are written here.
 */
import { SignPdf, Signer } from '@signpdf/signpdf';
import { DEFAULT_BYTE_RANGE_PLACEHOLDER as UNKNOWN, SIG_FLAGS } from '@signpdf/utils';
import forge from 'node-forge';
import type { SealIdentity } from './seal-identity.js';

/** Bytes: enough for a signature and a chain of several certificates. */
const ROOM = 12_000;

/** PDFKit writes a plain string as a name, and a boxed one as text. */
const text = (value: string) => Object(value) as object;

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

/** Forge reads a UTF-8 name as bytes, but would encode it again as if it were text. */
const asText = (part: forge.pki.CertificateField) =>
  (part.valueTagClass as unknown) === forge.asn1.Type.UTF8
    ? { ...part, value: forge.util.decodeUtf8(part.value as string) }
    : part;

const oid = (name: string) => forge.pki.oids[name] ?? name;

class IdentitySigner extends Signer {
  constructor(private readonly identity: SealIdentity) {
    super();
  }

  override sign(content: Buffer, at?: Date): Promise<Buffer> {
    const { key, chain } = this.identity;
    const [own] = chain;
    const message = forge.pkcs7.createSignedData();
    message.content = forge.util.createBuffer(content.toString('binary'));
    for (const certificate of chain) message.addCertificate(certificate);
    message.addSigner({
      key,
      certificate: {
        ...own,
        issuer: { ...own.issuer, attributes: own.issuer.attributes.map(asText) },
      },
      digestAlgorithm: oid('sha256'),
      // In the order that DER sorts them, which strict readers insist on.
      authenticatedAttributes: [
        { type: oid('contentType'), value: oid('data') },
        { type: oid('signingTime'), value: at?.toISOString() },
        { type: oid('messageDigest') },
      ],
    });
    message.sign({ detached: true });
    return Promise.resolve(Buffer.from(forge.asn1.toDer(message.toAsn1()).getBytes(), 'binary'));
  }
}

export const seal = (pdf: Buffer, identity: SealIdentity, at: Date): Promise<Buffer> =>
  new SignPdf().sign(pdf, new IdentitySigner(identity), at);
