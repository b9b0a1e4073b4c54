import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../../platform/database/columns.js';

/** Something that the owner uploaded for the site. It is in the database, so a backup has it. */
@Entity('site_files')
export class SiteFile {
  /** `guide`, or a photo's SHA-256. */
  @PrimaryColumn('text') key: string;
  @Column('text') contentType: string;
  @Column('bytea') bytes: Buffer;
  @InstantColumn() createdAt: Date;
}
