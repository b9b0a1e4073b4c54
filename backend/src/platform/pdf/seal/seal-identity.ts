import { createPrivateKey, generateKeyPair, type KeyObject, X509Certificate } from 'node:crypto';
import { promisify } from 'node:util';
import forge from 'node-forge';
import { DAY } from '../../../shared/dates.js';
import { sha256 } from '../../hashing.js';
import { bytesOf, partsOf } from './cms.js';

const { asn1, pki } = forge;

function openP12(bytes: Buffer, password: string) {
  const der = asn1.fromDer(bytes.toString('binary'));
  try {
    return forge.pkcs12.pkcs12FromAsn1(der, false, password);
  } catch (error) {
    // With AES, a password outside ASCII is UTF-16 for the file's checksum and UTF-8 for its
    // contents. Forge takes one form for both, so the contents are tried without the checksum.
    const encoded = forge.util.encodeUtf8(password);
    if (encoded === password) throw error;
    return forge.pkcs12.pkcs12FromAsn1({ ...der, value: der.value.slice(0, 2) }, false, encoded);
  }
}

/** Forge parses only those that RSA keys hold and signed, and leaves any other as it found it. */
function certificateIn({ cert, asn1: unparsed }: forge.pkcs12.Bag): X509Certificate {
  if (!cert) return new X509Certificate(bytesOf(unparsed));
  // It rewrites the parameters of RSA-PSS, but the signed part holds a true copy of them.
  const whole = pki.certificateToAsn1(cert);
  const algorithm = partsOf(cert.tbsCertificate).find(({ type }) => type === asn1.Type.SEQUENCE);
  if (algorithm) partsOf(whole)[1] = algorithm;
  return new X509Certificate(bytesOf(whole));
}

/** The key that seals, with its certificate first and then any that vouch for that one. */
export class SealIdentity {
  readonly name: string;
  readonly fingerprint: string;
  readonly expiresAt: Date;
  readonly isSelfSigned: boolean;

  constructor(
    readonly key: KeyObject,
    readonly chain: [X509Certificate, ...X509Certificate[]],
  ) {
    const [certificate] = chain;
    this.name = [certificate.toLegacyObject().subject.CN].flat().at(-1) ?? certificate.subject;
    this.fingerprint = sha256(certificate.raw);
    this.expiresAt = new Date(certificate.validTo);
    this.isSelfSigned = certificate.subject === certificate.issuer;
  }

  /**
   * The key that `generateIdentity` made, under a certificate in this name. The same two always
   * give the same certificate, so every process agrees on it without its being stored.
   */
  static named(pem: string, name: string): SealIdentity {
    const [keyPem = '', first = ''] = pem.split(/(?=-----BEGIN)/);
    const { notBefore } = pki.certificateFromPem(first).validity;
    const certificate = new X509Certificate(selfSign(keyPem, name, notBefore));
    return new SealIdentity(createPrivateKey(keyPem), [certificate]);
  }

  static fromP12(bytes: Buffer, password: string): SealIdentity {
    const bags = openP12(bytes, password).safeContents.flatMap(({ safeBags }) => safeBags);
    const certificates = bags.filter(({ type }) => type === pki.oids.certBag).map(certificateIn);
    for (const bag of bags) {
      const key = bag.key && createPrivateKey(pki.privateKeyToPem(bag.key));
      const own = key && certificates.find((one) => one.checkPrivateKey(key));
      if (own) return new SealIdentity(key, [own, ...certificates.filter((one) => one !== own)]);
    }
    throw new Error('it holds no RSA key with a matching certificate');
  }
}

const GENERATED_LIFE = 30 * 365 * DAY;
/** X.509's limit. */
const COMMON_NAME_LENGTH = 64;

/** A new key and a self-signed certificate for it, as PEM. */
export async function generateIdentity(now: Date): Promise<string> {
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 3072 });
  const keyPem = privateKey.export({ type: 'pkcs1', format: 'pem' }).toString();
  return keyPem + selfSign(keyPem, 'Document seal', new Date(now.getTime() - DAY));
}

function selfSign(keyPem: string, commonName: string, notBefore: Date): string {
  const key = pki.privateKeyFromPem(keyPem);
  const value = Array.from(commonName).slice(0, COMMON_NAME_LENGTH).join('');
  // Forge's typings take the string's type for a class.
  const valueTagClass = asn1.Type.UTF8 as unknown as forge.asn1.Class;
  const name = [{ name: 'commonName', value, valueTagClass }];

  const certificate = pki.createCertificate();
  certificate.publicKey = pki.setRsaPublicKey(key.n, key.e);
  // The leading byte keeps the number positive.
  certificate.serialNumber = `01${sha256(key.n.toString(16) + value).slice(0, 30)}`;
  certificate.validity.notBefore = notBefore;
  certificate.validity.notAfter = new Date(notBefore.getTime() + GENERATED_LIFE);
  certificate.setSubject(name);
  certificate.setIssuer(name);
  certificate.setExtensions([
    { name: 'basicConstraints', cA: false },
    { name: 'keyUsage', critical: true, digitalSignature: true, nonRepudiation: true },
  ]);
  certificate.sign(key, forge.md.sha256.create());
  return pki.certificateToPem(certificate);
}
