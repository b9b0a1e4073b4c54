import { parseEnv } from 'node:util';
import fc from 'fast-check';
import { Config } from './config.js';
import { restoreCutSecrets } from './environment.js';

const SERVERS = {
  SMTP_URL: (password: string) => `smtps://me@example.com:${password}@smtp.example.com:465`,
  DATABASE_URL: (password: string) => `postgres://firstday:${password}@db.example.com/firstday`,
};

describe.each(Object.entries(SERVERS))('%s', (name, urlWith) => {
  test.each(['hunter/2', 'hunter#2', 'hunter?2', '12/hunter', '12#hunter', 'a@b/hunter'])(
    'with a bare %s says what to encode, and does not repeat the password',
    (password) => {
      const start = () => new Config({ [name]: urlWith(password) });
      expect(start).toThrow(new RegExp(`^${name}.*%2F.*%23`));
      expect(start).not.toThrow('hunter');
    },
  );

  test('takes any password that is encoded', () => {
    fc.assert(
      fc.property(fc.string(), (password) => {
        expect(() => new Config({ [name]: urlWith(encodeURIComponent(password)) })).not.toThrow();
      }),
      { seed: 1 },
    );
  });
});

test('an @ may be in an option, or in the name of a database', () => {
  for (const DATABASE_URL of ['postgres://db/app?user=me@db', 'postgres://me:secret@db/app@test'])
    expect(new Config({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

test('a # does not cut a secret short in .env, but still begins a comment', () => {
  const file = [
    'SMTP_URL=smtp://me:12#34@mail.example.com # The provider',
    'ADMIN_PASSWORD=correct horse#battery',
    'OIDC_CLIENT_SECRET="quoted#secret"#comment',
    'SEAL_P12_PASSWORD=from#file',
    'DATABASE_URL=postgres://db/app # Ours',
    'PORT=3000#comment',
  ].join('\n');
  const env = { ...parseEnv(file), SEAL_P12_PASSWORD: 'from the environment' };
  restoreCutSecrets(env, file);
  expect(env).toEqual({
    SMTP_URL: 'smtp://me:12#34@mail.example.com',
    ADMIN_PASSWORD: 'correct horse#battery',
    OIDC_CLIENT_SECRET: 'quoted#secret',
    SEAL_P12_PASSWORD: 'from the environment',
    DATABASE_URL: 'postgres://db/app',
    PORT: '3000',
  });
});
