/** P12 files of the kinds that certificate authorities issue, which Forge cannot write unaided. */
import { generateKeyPairSync, sign } from 'node:crypto';
import forge from 'node-forge';

const { asn1, pki } = forge;
const { Type } = asn1;

const node = (type, value) => asn1.create(asn1.Class.UNIVERSAL, type, Array.isArray(value), value);
const ECDSA_WITH_SHA256 = '1.2.840.10045.4.3.2';

/** Each of `parts` is an object of attributes: one with several makes a multi-valued name. */
const nameOf = (parts) =>
  node(
    Type.SEQUENCE,
    parts.map((part) =>
      node(
        Type.SET,
        Object.entries(part).map(([type, value]) =>
          node(Type.SEQUENCE, [
            node(Type.OID, asn1.oidToDer(pki.oids[type]).getBytes()),
            node(Type.UTF8, forge.util.encodeUtf8(value)),
          ]),
        ),
      ),
    ),
  );

const keysOf = (type) => generateKeyPairSync(type, { modulusLength: 2048, namedCurve: 'P-256' });

function certify(subject, issuer, notAfter) {
  const isEc = issuer.privateKey.asymmetricKeyType === 'ec';
  const signatureOid = isEc ? ECDSA_WITH_SHA256 : pki.oids.sha256WithRSAEncryption;
  const time = (date) => node(Type.UTCTIME, asn1.dateToUtcTime(date));
  const tbsCertificate = node(Type.SEQUENCE, [
    node(Type.INTEGER, subject === issuer ? '\x01' : '\x02'),
    node(Type.SEQUENCE, [
      node(Type.OID, asn1.oidToDer(signatureOid).getBytes()),
      node(Type.NULL, ''),
    ]),
    nameOf(issuer.name),
    node(Type.SEQUENCE, [time(new Date(0)), time(notAfter)]),
    nameOf(subject.name),
    asn1.fromDer(subject.publicKey.export({ type: 'spki', format: 'der' }).toString('binary')),
  ]);
  const bytes = Buffer.from(asn1.toDer(tbsCertificate).getBytes(), 'binary');
  const signature = sign('sha256', bytes, issuer.privateKey).toString('binary');
  return { tbsCertificate, signatureOid, signature };
}

export const P12_PASSWORD = 'open sesame';

/** An RSA key for Harbour Hiring Pty Ltd, with its certificate and `copies` of its authority's. */
export function p12From({ keyType = 'rsa', name = [{ commonName: 'Test CA' }], copies = 1 }) {
  const notAfter = new Date('2049-01-01');
  const authority = { ...keysOf(keyType), name };
  const own = { ...keysOf('rsa'), name: [{ commonName: 'Harbour Hiring Pty Ltd' }] };
  const key = pki.privateKeyFromPem(own.privateKey.export({ type: 'pkcs1', format: 'pem' }));
  const chain = [
    certify(own, authority, notAfter),
    ...Array(copies).fill(certify(authority, authority, notAfter)),
  ];
  const p12 = forge.pkcs12.toPkcs12Asn1(key, chain, P12_PASSWORD);
  const issuer = Buffer.from(asn1.toDer(nameOf(name)).getBytes(), 'binary');
  return { bytes: Buffer.from(asn1.toDer(p12).getBytes(), 'binary'), issuer };
}

export const AUTHORITIES = {
  'an EC key': { keyType: 'ec' },
  'a multi-valued name': { name: [{ commonName: 'Test CA', organizationName: 'Autorité' }] },
};
