/**
 * A detached CMS signature (RFC 5652), with RSA and SHA-256. Forge's own rebuilds the issuer's name
 * from its parts, which changes some names, and a reader then cannot find the signer's certificate.
 * Here the name and the certificates are copied as they are.
 */
import { createHash, type KeyObject, sign, verify, X509Certificate } from 'node:crypto';
import forge from 'node-forge';

type Node = forge.asn1.Asn1;

const { asn1, pki } = forge;
const { Class, Type } = asn1;

export const bytesOf = (node: Node) => Buffer.from(asn1.toDer(node).getBytes(), 'binary');

// The signature in a PDF is followed by padding. Forge's typings lack these options.
const AS_WRITTEN = { strict: true, parseAllBytes: false, decodeBitStrings: false };
const parse = (bytes: Buffer) =>
  asn1.fromDer(bytes.toString('binary'), AS_WRITTEN as unknown as boolean);

export const partsOf = (node?: Node): Node[] => (Array.isArray(node?.value) ? node.value : []);
const isTagged = ({ tagClass }: Node) => tagClass === Class.CONTEXT_SPECIFIC;

const plain = (type: forge.asn1.Type, value: string) =>
  asn1.create(Class.UNIVERSAL, type, false, value);
const sequence = (...parts: Node[]) => asn1.create(Class.UNIVERSAL, Type.SEQUENCE, true, parts);
const set = (...parts: Node[]) => asn1.create(Class.UNIVERSAL, Type.SET, true, parts);
const tagged = (...parts: Node[]) => asn1.create(Class.CONTEXT_SPECIFIC, Type.NONE, true, parts);
const octets = (bytes: Buffer) => plain(Type.OCTETSTRING, bytes.toString('binary'));
const oid = (name: string) => plain(Type.OID, asn1.oidToDer(pki.oids[name] ?? name).getBytes());
const algorithm = (name: string) => sequence(oid(name), plain(Type.NULL, ''));
const attribute = (name: string, value: Node) => sequence(oid(name), set(value));

const VERSION_1 = plain(Type.INTEGER, '\x01');

const timeOf = (at: Date) =>
  at.getUTCFullYear() < 2050
    ? plain(Type.UTCTIME, asn1.dateToUtcTime(at))
    : plain(Type.GENERALIZEDTIME, asn1.dateToGeneralizedTime(at));

const digestOf = (content: Buffer) =>
  attribute('messageDigest', octets(createHash('sha256').update(content).digest()));

/** The issuer and serial number, by which a signature names its certificate. */
function referenceTo(certificate: Node): Node {
  const fields = partsOf(partsOf(certificate)[0]).filter((field) => !isTagged(field));
  const [serialNumber, , issuer] = fields as [Node, Node, Node];
  return sequence(issuer, serialNumber);
}

export function signDetached(
  content: Buffer,
  { key, chain }: { key: KeyObject; chain: [X509Certificate, ...X509Certificate[]] },
  at: Date,
): Buffer {
  // In the order that DER sorts them, which strict readers insist on.
  const attributes = [
    attribute('contentType', oid('data')),
    attribute('signingTime', timeOf(at)),
    digestOf(content),
  ];
  const signer = sequence(
    VERSION_1,
    referenceTo(parse(chain[0].raw)),
    algorithm('sha256'),
    tagged(...attributes),
    algorithm('rsaEncryption'),
    octets(sign('sha256', bytesOf(set(...attributes)), key)),
  );
  const signedData = sequence(
    VERSION_1,
    set(algorithm('sha256')),
    sequence(oid('data')),
    tagged(...chain.map(({ raw }) => parse(raw))),
    set(signer),
  );
  return bytesOf(sequence(oid('signedData'), tagged(signedData)));
}

/** Checks it as a reader does, by the certificate that it names. Trust in that is not judged. */
export function verifyDetached(content: Buffer, cms: Buffer): boolean {
  const [, , , certificates, signers] = partsOf(partsOf(partsOf(parse(cms))[1])[0]);
  const [, reference, , attributes, , signature] = partsOf(partsOf(signers)[0]);
  if (!reference || typeof signature?.value !== 'string') return false;
  const isSame = (one: Node, other: Node) => bytesOf(one).equals(bytesOf(other));
  const certificate = partsOf(certificates).find((one) => isSame(referenceTo(one), reference));
  const digest = digestOf(content);
  return (
    certificate !== undefined &&
    partsOf(attributes).some((one) => isSame(one, digest)) &&
    verify(
      'sha256',
      bytesOf(set(...partsOf(attributes))),
      new X509Certificate(bytesOf(certificate)).publicKey,
      Buffer.from(signature.value, 'binary'),
    )
  );
}
