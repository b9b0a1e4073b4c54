/** Checks age public keys here, so that a start need not load the library that encrypts. */
const ALPHABET = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l';
const GENERATOR = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3];
/** An X25519 key, or a post-quantum one. */
const RECIPIENT = new RegExp(`^(?:age1[${ALPHABET}]{58}|age1pq1[${ALPHABET}]{1952})$`);

/** Sorted, so that their order is not taken for a change of keys. */
export const recipientsIn = (text: string): string[] =>
  [...new Set(text.split(/[\s,]+/).filter(Boolean))].sort();

/** Bech32's checksum (BIP 173) catches a slip that would make backups which nobody can open. */
export function isRecipient(text: string): boolean {
  if (!RECIPIENT.test(text)) return false;
  const at = text.lastIndexOf('1');
  const label = [...Buffer.from(text.slice(0, at))];
  const data = Array.from(text.slice(at + 1), (letter) => ALPHABET.indexOf(letter));
  const values = [...label.map((code) => code >> 5), 0, ...label.map((code) => code & 31), ...data];
  const step = (sum: number, value: number) =>
    GENERATOR.reduce(
      (next, term, bit) => ((sum >> (25 + bit)) & 1 ? next ^ term : next),
      ((sum & 0x1ffffff) << 5) ^ value,
    );
  return values.reduce(step, 1) === 1;
}
