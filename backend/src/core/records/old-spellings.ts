/** Addresses that were stored before `cleanEmail`, which stay as they were typed. */
import { Column, Entity, type EntityManager, Index, PrimaryGeneratedColumn } from 'typeorm';
import { cleanEmail } from '../../platform/email-address.js';
import type { RecordDefinition } from './record-definition.js';

/** Filled once, by a migration, as SQL cannot read punycode. */
@Entity('old_spellings')
export class OldSpelling {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'BY DEFAULT' }) id: number;
  @Column('text') @Index() stored: string;
  @Column('text') @Index() clean: string;
}

/** `cleanEmail` in SQL, for a stored address. */
export const cleanEmailOf = (sql: string): string =>
  `coalesce((SELECT min(clean) FROM old_spellings WHERE stored = ${sql}), ${sql})`;

/** Every way in which some addresses may be stored. Each one's clean spelling comes first. */
export async function spellingsOf(tx: EntityManager, ...addresses: string[]): Promise<string[]> {
  const cleaned = addresses.map(cleanEmail);
  const old = await tx.query<OldSpelling[]>(
    'SELECT stored, clean FROM old_spellings WHERE clean = ANY($1) ORDER BY id',
    [cleaned],
  );
  const storedFor = (address: string) =>
    old.filter(({ clean }) => clean === address).map(({ stored }) => stored);
  return [...new Set(cleaned.flatMap((address) => [address, ...storedFor(address)]))];
}

export const OLD_SPELLING_RECORD: RecordDefinition = {
  table: 'old_spellings',
  noun: 'old spelling of an address',
  personalData: {
    columns: { stored: 'address', clean: 'address' },
    staffColumns: ['stored', 'clean'],
    own: { where: 'row.stored = ANY(:ownEmails)' },
  },
};
