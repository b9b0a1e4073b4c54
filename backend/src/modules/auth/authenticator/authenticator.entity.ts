import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';

@Entity('authenticators')
export class Authenticator {
  @PrimaryColumn('integer') @ForeignKey('staff') staffId: number;
  /** In base 32. Codes are worked out from it, so it cannot be hashed. */
  @Column('text') secret: string;
  /** It is not asked for until a code has shown that the app was set up. */
  @Column('boolean', { default: false }) isConfirmed: boolean;
  /** The half minute of the last code accepted, so that no code works twice. */
  @Column('integer', { default: 0 }) lastStep: number;
  @Column('text', { array: true }) recoveryHashes: string[];
}
