import {
  generateHybridIdentity,
  generateX25519Identity,
  identityToRecipient,
} from 'age-encryption';
import { isRecipient } from './age-recipients.js';
import { Config } from './config.js';

const privateKey = await generateX25519Identity();
const recipient = await identityToRecipient(privateKey);
const STORE = {
  BACKUP_S3_ENDPOINT: 'https://s3.example.com/',
  BACKUP_S3_BUCKET: 'agency',
  BACKUP_S3_ACCESS_KEY: 'hunter2',
  BACKUP_S3_SECRET: 'hunter2',
  BACKUP_RECIPIENTS: recipient,
};

test('a store is optional, and needs only five settings', async () => {
  expect(new Config({})).toMatchObject({ backupStore: undefined, nightlyBackupsKept: 7 });
  const second = await identityToRecipient(await generateHybridIdentity());
  expect(
    new Config({ ...STORE, BACKUP_RECIPIENTS: `${second}, ${recipient}` }).backupStore,
  ).toMatchObject({
    address: 'https://s3.example.com/agency/firstday',
    recipients: [recipient, second].sort(),
    everyHours: 1,
    keepDays: 30,
  });
});

test.each([
  ...Object.keys(STORE).map((name) => [name, '']),
  ['BACKUP_S3_ENDPOINT', 's3.example.com'],
  ['BACKUP_S3_ENDPOINT', 'http://s3.example.com'],
  ['BACKUP_S3_ENDPOINT', 'https://key:hunter2@s3.example.com'],
  ['BACKUP_S3_ENDPOINT', 'https://s3.example.com/agency'],
  ['BACKUP_S3_BUCKET', 's3://agency'],
  ['BACKUP_S3_ACCESS_KEY', 'hunter2 '],
  ['BACKUP_S3_PREFIX', '../other'],
  ['BACKUP_S3_REGION', 'US East'],
  ['BACKUP_RECIPIENTS', ','],
  ['BACKUP_RECIPIENTS', 'hunter2'],
  ['BACKUP_EVERY_HOURS', '0.5'],
  ['BACKUP_KEEP_DAYS', '0'],
])('%s=%s is refused by name, and no secret is repeated', (name, value) => {
  const start = () => new Config({ ...STORE, [name]: value });
  expect(start).toThrow(new RegExp(`^${name} `));
  expect(start).not.toThrow('hunter2');
});

test('a private key is refused, and not repeated', () => {
  const start = () => new Config({ ...STORE, BACKUP_RECIPIENTS: `${recipient},${privateKey}` });
  expect(start).toThrow('holds a private key');
  expect(start).not.toThrow(privateKey);
});

test('a public key with any one letter wrong is refused', () => {
  const slips = Array.from(recipient, (letter, at) =>
    [...recipient].with(at, letter === 'q' ? 'p' : 'q').join(''),
  );
  expect([recipient, ...slips].filter(isRecipient)).toEqual([recipient]);
});

test('nightly backups can be turned off only with a store', () => {
  expect(() => new Config({ BACKUP_KEEP_NIGHTLY: '0' })).toThrow('only with a backup store');
  expect(new Config({ ...STORE, BACKUP_KEEP_NIGHTLY: '0' }).nightlyBackupsKept).toBe(0);
});
