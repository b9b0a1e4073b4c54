import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getMetadataStorage } from 'class-validator';
import { Config } from './config.js';
import { Variables } from './variables.js';

test('with nothing set, or set to nothing, it is local and has no account or mail server', () => {
  expect(new Config({ PORT: '', SMTP_URL: '' })).toMatchObject({
    publicUrl: 'http://127.0.0.1:3000',
    trustedOrigins: expect.arrayContaining(['http://localhost:3000', 'http://127.0.0.1:3000']),
    smtp: undefined,
    firstAccount: undefined,
    trustProxy: 0,
    publicRateLimit: 30,
  });
});

test('PUBLIC_URL is then the only trusted origin', () => {
  expect(new Config({ PUBLIC_URL: 'https://Hiring.example/' })).toMatchObject({
    publicUrl: 'https://hiring.example',
    trustedOrigins: ['https://hiring.example'],
  });
});

test.each([
  { PORT: 'abc' },
  { PORT: '70000' },
  { HOST: 'not a host' },
  { PUBLIC_URL: 'hiring.example' },
  { PUBLIC_URL: 'https://hiring.example/app' },
  { DATABASE_URL: 'mysql://user:hunter2@db/firstday' },
  { SMTP_URL: 'user:hunter2@mail.example' },
  { MAIL_FROM: 'nobody' },
  { ADMIN_EMAIL: 'mia@example.com' },
  { ADMIN_PASSWORD: 'hunter2', ADMIN_EMAIL: 'mia@example.com' },
  { OIDC_CLIENT_SECRET: 'hunter2' },
  { OIDC_ISSUER: 'http://id.example', OIDC_CLIENT_ID: 'a', OIDC_CLIENT_SECRET: 'hunter2' },
  { SEAL_P12_PASSWORD: 'hunter2' },
  { LOG_LEVEL: 'loud' },
  { TRUST_PROXY: 'true' },
  { PUBLIC_RATE_LIMIT: '0' },
])('%j is refused by name, and no password is repeated', (env) => {
  expect(() => new Config(env)).toThrow(Object.keys(env)[0]);
  expect(() => new Config(env)).not.toThrow('hunter2');
});

const read = (name) => readFileSync(join(import.meta.dirname, '../../../..', name), 'utf8');
const names = getMetadataStorage()
  .getTargetValidationMetadatas(Variables, '', true, false)
  .map(({ propertyName }) => propertyName);

test('.env.example lists every variable that is read', () => {
  const listed = read('.env.example').match(/(?<=^# ?)[A-Z\d_]+(?==)/gm);
  expect(new Set(listed)).toEqual(new Set(names));
});

test('Docker Compose passes on every variable that the image does not fix', () => {
  const passed = read('docker-compose.yml').match(/(?<=^ {6})[A-Z\d_]+(?=:)/gm);
  expect(new Set(names.filter((name) => !passed.includes(name)))).toEqual(
    new Set(['PORT', 'HOST', 'DATA_DIR', 'BACKUP_DIR']),
  );
});
