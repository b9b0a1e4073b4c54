import { generateKeyPair, randomBytes, X509Certificate } from 'node:crypto';
import { promisify } from 'node:util';
import forge from 'node-forge';
import { DAY } from '../../common/dates.js';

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

/** The key that seals, with its certificate first and then any that vouch for that one. */
export class SealIdentity {
  readonly name: string;
  readonly fingerprint: string;
  readonly expiresAt: Date;
  readonly isSelfSigned: boolean;

  constructor(
    readonly key: forge.pki.rsa.PrivateKey,
    readonly chain: [forge.pki.Certificate, ...forge.pki.Certificate[]],
  ) {
    const certificate = new X509Certificate(pki.certificateToPem(chain[0]));
    this.name = /^CN=(.+)$/m.exec(certificate.subject)?.[1] ?? certificate.subject;
    this.fingerprint = certificate.fingerprint256.replaceAll(':', '').toLowerCase();
    this.expiresAt = new Date(certificate.validTo);
    this.isSelfSigned = certificate.subject === certificate.issuer;
  }

  /** From the text that `generateIdentity` makes. */
  static fromPem(pem: string): SealIdentity {
    const [key = '', certificate = ''] = pem.split(/(?=-----BEGIN)/);
    return new SealIdentity(pki.privateKeyFromPem(key), [pki.certificateFromPem(certificate)]);
  }

  static fromP12(bytes: Buffer, password: string): SealIdentity {
    const bags = openP12(bytes, password).safeContents.flatMap(({ safeBags }) => safeBags);
    const key = bags.find((bag) => bag.key)?.key;
    const certificates = bags.flatMap(({ cert }) => (cert ? [cert] : []));
    const own = certificates.find(
      ({ publicKey }) => key && (publicKey as forge.pki.rsa.PublicKey).n.equals(key.n),
    );
    if (!key || !own) throw new Error('it holds no RSA key with a matching certificate');
    return new SealIdentity(key, [own, ...certificates.filter((one) => one !== own)]);
  }
}

const GENERATED_LIFE = 30 * 365 * DAY;

/** A new key and a self-signed certificate for it, as PEM. */
export async function generateIdentity(now: Date): Promise<string> {
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 3072 });
  const keyPem = privateKey.export({ type: 'pkcs1', format: 'pem' }).toString();
  const key = pki.privateKeyFromPem(keyPem);
  const name = [{ name: 'commonName', value: 'Firstday document seal' }];

  const certificate = pki.createCertificate();
  certificate.publicKey = pki.setRsaPublicKey(key.n, key.e);
  // The leading byte keeps the number positive.
  certificate.serialNumber = `01${randomBytes(15).toString('hex')}`;
  certificate.validity.notBefore = new Date(now.getTime() - DAY);
  certificate.validity.notAfter = new Date(now.getTime() + GENERATED_LIFE);
  certificate.setSubject(name);
  certificate.setIssuer(name);
  certificate.setExtensions([
    { name: 'basicConstraints', cA: false },
    { name: 'keyUsage', critical: true, digitalSignature: true, nonRepudiation: true },
  ]);
  certificate.sign(key, forge.md.sha256.create());
  return keyPem + pki.certificateToPem(certificate);
}
