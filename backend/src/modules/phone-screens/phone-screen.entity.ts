import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import {
  EditableRow,
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import type { Recommendation } from '../../shared/phone-screens.js';

export interface Entry {
  field: string;
  value: string;
  /** Counts its saves. A starting value, which nobody has saved, has 0. */
  revision: number;
  savedByName: string | null;
  /** The browser tab that saved it, and that tab's count of its requests. */
  writer?: string;
  sequence?: number;
  /** It has yet to be copied to the candidate or, for the note, to the application. */
  isUncopied?: boolean;
}

@Entity('phone_screens')
export class PhoneScreen extends EditableRow {
  @Column('integer', { unique: true })
  @ForeignKey('applications', { onDelete: 'CASCADE' })
  applicationId: number;

  @Column('jsonb', { default: [] }) entries: Entry[];
  /** A copy of that entry, for lists. */
  @OptionalText() recommendation: Recommendation | null;
  @InstantColumn({ nullable: true }) @Index() finishedAt: Date | null;
  @OptionalInteger() @ForeignKey('staff') finishedBy: number | null;
  /** Whether it has been finished, and not changed since. */
  @Column('boolean', { default: false }) isInHistory: boolean;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.finished_by`) })
  finishedByName: string | null;
}
