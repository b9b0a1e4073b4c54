import { Column, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { EditableRow, OptionalInteger } from '../../platform/database/columns.js';
import { staffNameIn } from './staff.entity.js';

/** A record that a staff member looks after, and may be due to follow up. */
export abstract class OwnedRow extends EditableRow {
  @OptionalInteger() @ForeignKey('staff') @Index() assignedTo: number | null;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.assigned_to`) })
  assignedToName: string | null;

  /** This and its owner are a copy of the next open follow-up, for lists to sort and filter by. */
  @Column('date', { nullable: true }) followUpOn: string | null;

  @OptionalInteger() @ForeignKey('staff') followUpOwner: number | null;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.follow_up_owner`) })
  followUpOwnerName: string | null;
}
