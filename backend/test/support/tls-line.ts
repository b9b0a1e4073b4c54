import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { TLSSocket } from 'node:tls';
import forge from 'node-forge';

function selfSigned() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const key = privateKey.export({ type: 'pkcs1', format: 'pem' });
  const signer = forge.pki.privateKeyFromPem(key);
  const certificate = forge.pki.createCertificate();
  certificate.publicKey = forge.pki.setRsaPublicKey(signer.n, signer.e);
  certificate.validity.notAfter = new Date(Date.now() + 86_400_000);
  certificate.setSubject([{ name: 'commonName', value: 'database' }]);
  certificate.setIssuer(certificate.subject.attributes);
  certificate.sign(signer, forge.md.sha256.create());
  return { key, cert: forge.pki.certificateToPem(certificate) };
}

/** A line to the database that speaks only TLS, under a certificate that no public authority signed. */
export async function tlsLineTo(databaseUrl) {
  const target = new URL(databaseUrl);
  const identity = selfSigned();
  const server = createServer((plain) => {
    // PostgreSQL's client asks for TLS in the clear, and "S" agrees.
    plain.once('data', () => {
      plain.write('S');
      const near = new TLSSocket(plain, { isServer: true, ...identity });
      const far = connect(Number(target.port), target.hostname);
      near.on('error', () => far.destroy()).on('close', () => far.destroy());
      near.pipe(far.on('error', () => near.destroy())).pipe(near);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  return { url: Object.assign(new URL(databaseUrl), { host }).href, close: () => server.close() };
}
