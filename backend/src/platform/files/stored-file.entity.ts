import { Column, Entity, Index } from 'typeorm';
import { Row } from '../database/columns.js';

/** Written once and never changed. It is in the database so that one backup is complete. */
@Entity('stored_files')
export class StoredFile extends Row {
  @Column('text') name: string;
  @Column('text') mediaType: string;
  @Column('bytea') bytes: Buffer;
  @Column('text') @Index() sha256: string;
}
