import { Column, Entity, PrimaryColumn } from 'typeorm';
import { OptionalText } from '../../../platform/database/columns.js';
import type { DateOrder } from '../dates.js';

/** What staff corrected when they last imported a file with these headings. */
@Entity('import_mappings')
export class ImportMapping {
  /** A hash of the kind of record and the headings, so no text from a file is kept. */
  @PrimaryColumn('text') key: string;
  /** For each heading in alphabetical order: a field, '' to leave it out, or null if uncorrected. */
  @Column('text', { array: true }) corrections: (string | null)[];
  @OptionalText() dateOrder: DateOrder | null;
}
