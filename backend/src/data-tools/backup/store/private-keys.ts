import { readFileSync } from 'node:fs';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { messageOf, StartupError } from '../../../platform/config/startup-error.js';

/** `text` is in the form that `age-keygen` writes. */
export async function makeKeyPair(): Promise<{ recipient: string; text: string }> {
  const identity = await generateX25519Identity();
  const recipient = await identityToRecipient(identity);
  return {
    recipient,
    text: `# Opens Firstday's backups.\n# public key: ${recipient}\n${identity}\n`,
  };
}

/** `-` is standard input. No message repeats what was given, as that may be the key itself. */
export async function readPrivateKeys(file: string): Promise<string[]> {
  if (/AGE-SECRET-KEY/i.test(file))
    throw new StartupError(
      '--key takes the name of a file that holds the key, not the key itself.',
    );
  let text;
  try {
    text = readFileSync(file === '-' ? 0 : file, 'utf8');
  } catch (error) {
    throw new StartupError(`The key cannot be read (${messageOf(error)}).`);
  }
  const keys = text.match(/AGE-SECRET-KEY-\S+/g) ?? [];
  if (keys.length === 0)
    throw new StartupError(`${file} has no private key. One starts with AGE-SECRET-KEY.`);
  await Promise.all(keys.map(identityToRecipient)).catch(() => {
    throw new StartupError(`The private key in ${file} is mistyped or cut short.`);
  });
  return keys;
}
