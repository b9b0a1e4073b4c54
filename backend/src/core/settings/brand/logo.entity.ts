import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../../platform/database/columns.js';

/** Never changed or deleted, as mail that has been sent goes on asking for it. */
@Entity('logos')
export class StoredLogo {
  /** Its SHA-256, and `.png`. */
  @PrimaryColumn('text') file: string;
  @Column('bytea') bytes: Buffer;
  @Column('integer') width: number;
  @Column('integer') height: number;
  @Column('boolean') isLight: boolean;
  @InstantColumn() createdAt: Date;
}
