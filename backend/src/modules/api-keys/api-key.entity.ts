import { Column, Entity, ForeignKey, VirtualColumn } from 'typeorm';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import { InstantColumn, OneOf, Row } from '../../platform/database/columns.js';
import { ACCESS_LEVELS, type AccessLevel } from '../../shared/permissions.js';

/** Lets a person, or a scanner of source code, recognise a key that has leaked. */
export const KEY_MARK = 'fdk_';

@Entity('api_keys')
@OneOf('role', ACCESS_LEVELS)
export class ApiKey extends Row {
  @Column('text') name: string;
  @Column('text') role: AccessLevel;
  /** How the key starts, by which staff can tell it from the others. */
  @Column('text') prefix: string;
  /** A key is 256 random bits, which is why a plain hash is enough. */
  @Column('text', { unique: true, select: false }) hash: string;
  @InstantColumn({ nullable: true }) lastUsedAt: Date | null;
  @Column('integer') @ForeignKey('staff') createdBy: number;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.created_by`) })
  createdByName: string;
}
