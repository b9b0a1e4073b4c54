import { Column, Entity, ForeignKey, Index, PrimaryColumn, VirtualColumn } from 'typeorm';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import { EditableRow, OptionalText } from '../../platform/database/columns.js';
import type { Layout, ListName } from '../../shared/lists.js';

/** A list's filter, sort, layout and columns, under a name. Null leaves one as the list has it. */
@Entity('saved_views')
export class SavedView extends EditableRow {
  @Column('integer') @ForeignKey('staff') @Index() staffId: number;
  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.staff_id`) }) staffName: string;
  @Column('text') list: ListName;
  @Column('text') name: string;
  @Column('boolean', { default: false }) isShared: boolean;
  @Column('jsonb', { default: {} }) filter: object;
  @OptionalText() sortField: string | null;
  @OptionalText() sortOrder: 'ASC' | 'DESC' | null;
  @OptionalText() layout: Layout | null;
  @Column('text', { array: true, nullable: true }) columns: string[] | null;
}

/** The columns that a person shows in a list's table. With no row, they have the usual ones. */
@Entity('chosen_columns')
export class ChosenColumns {
  @PrimaryColumn('integer') @ForeignKey('staff') staffId: number;
  @PrimaryColumn('text') list: ListName;
  @Column('text', { array: true }) columns: string[];
}
