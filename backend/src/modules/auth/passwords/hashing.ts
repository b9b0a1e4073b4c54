import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { FieldErrors } from '../../../platform/http/errors.js';

/** Argon2id is the library's default algorithm. The costs are OWASP's. */
export const hashPassword = (password: string) =>
  hash(password, { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 });

const decoy = hashPassword(randomUUID());

/** With no hash to go by it takes just as long, so that an unknown address cannot be told. */
export const isPasswordOf = async (passwordHash: string | undefined, password: string) =>
  verify(passwordHash ?? (await decoy), password);

/** Hashes a password that someone has just chosen, unless it is one of the first to be guessed. */
export async function hashChosenPassword(password: string, email: string): Promise<string> {
  // Loaded late, as the list is large and passwords are seldom chosen.
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const obvious = [email, email.split('@')[0], 'firstday', ...dictionary['passwords-common']];
  if (obvious.includes(password.toLowerCase())) {
    throw new FieldErrors({
      password: 'That password is too easy to guess. Try three or four unrelated words',
    });
  }
  return hashPassword(password);
}
