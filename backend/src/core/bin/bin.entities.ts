import {
  Column,
  Entity,
  ForeignKey,
  Index,
  PrimaryGeneratedColumn,
  Unique,
  VirtualColumn,
} from 'typeorm';
import { OneOf, OptionalText, Row } from '../../platform/database/columns.js';
import { BIN_KINDS, type BinKind } from '../../shared/bin.js';
import { isRootOf } from './kinds.js';

/** SQL for a lead's company, or a role's client. */
export const companyOf = (row: string) => `CASE ${row}.kind WHEN 'role' THEN (
    SELECT client.company_name FROM deleted_rows kept
    JOIN client_companies client ON client.id = (kept.data ->> 'client_company_id')::integer
    WHERE ${isRootOf(row)})
  ELSE ${row}.company_name END`;

const addressHolderOf = (row: string) => `
  SELECT json_build_object('id', id, 'fullName', full_name) FROM (
    SELECT id, full_name FROM leads WHERE ${row}.kind = 'lead' AND email = ${row}.email
    UNION ALL SELECT id, full_name FROM candidates WHERE ${row}.kind = 'candidate' AND email = ${row}.email) holder`;

/** An entry in the bin: one deleted record. It was made when the deletion began. */
@Entity('deleted_records')
@Unique(['kind', 'recordId'])
@Index(['createdAt', 'id'])
@OneOf('kind', BIN_KINDS)
export class DeletedRecord extends Row {
  @Column('text') kind: BinKind;
  @Column('integer') recordId: number;
  /** Shared by the records that one action deleted. */
  @Column('integer') @Index() batchId: number;
  @Column('integer') batchSize: number;
  @Column('text') deletedBy: string;

  /** These four are copied from the record's kept row, for the list. */
  @Column('text', { default: '' }) name: string;
  @OptionalText() email: string | null;
  @OptionalText() phone: string | null;
  @OptionalText() companyName: string | null;

  /** What it has lost while in the bin, which restoring it reports. */
  @Column('integer', { default: 0 }) lostApplications: number;
  @Column('integer', { default: 0 }) lostDocuments: number;

  @VirtualColumn('text', { query: (row) => `SELECT ${companyOf(row)}` }) company: string | null;

  /** The record that has taken its email address since. */
  @VirtualColumn('json', { query: addressHolderOf })
  addressHolder: { id: number; fullName: string } | null;
}

/** A row that a deletion removed, from any table. */
@Entity('deleted_rows')
@Unique(['tableName', 'rowKey'])
export class DeletedRow {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'BY DEFAULT' }) id: number;

  @Column('integer')
  @ForeignKey('deleted_records', { onDelete: 'CASCADE' })
  @Index()
  entryId: number;

  @Column('text') tableName: string;
  /** Its primary key, as text. */
  @Column('text') rowKey: string;
  /** By column name, without those that a trigger writes. */
  @Column('jsonb') data: Record<string, unknown>;
  /** Its `bytes` column, kept apart so that reading `data` does not read a file. */
  @Column('bytea', { nullable: true }) bytes: Buffer | null;
}

/** A column of a row that stayed, which referred to a deleted row until the deletion emptied it. */
@Entity('deleted_links')
export class DeletedLink {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'BY DEFAULT' }) id: number;
  @Column('integer') @ForeignKey('deleted_rows', { onDelete: 'CASCADE' }) @Index() targetId: number;
  @Column('text') tableName: string;
  @Column('text') rowKey: string;
  @Column('text') columnName: string;
}
