import { Check, Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import {
  InstantColumn,
  OptionalInteger,
  OptionalText,
  Row,
} from '../../platform/database/columns.js';

export type CalendarOwner = { staffId: number } | { clientCompanyId: number; email: string };

/** A start and an end, in milliseconds. */
export type StoredSpan = [number, number];

/** Someone's own calendar, of which only the address and the busy times are kept. */
@Entity('linked_calendars')
@Index(['clientCompanyId', 'email'])
@Check('(staff_id IS NULL) = (client_company_id IS NOT NULL AND email IS NOT NULL)')
export class LinkedCalendar extends Row {
  @Column('integer', { nullable: true, unique: true })
  @ForeignKey('staff', { onDelete: 'CASCADE' })
  staffId: number | null;

  /** Merging two clients can leave a contact with a calendar from each. Both then count. */
  @OptionalInteger()
  @ForeignKey('client_companies', { onDelete: 'CASCADE' })
  clientCompanyId: number | null;
  @OptionalText() email: string | null;

  @Column('text') encryptedAddress: string;
  /** For events that name no zone. With none, the agency's. */
  @OptionalText() timeZone: string | null;
  @Column('jsonb') busy: StoredSpan[];

  /** The last success. */
  @InstantColumn() readAt: Date;
  @InstantColumn() nextReadAt: Date;
  /** The last failure, until there is a success. */
  @InstantColumn({ nullable: true }) failedAt: Date | null;
  @OptionalText() failure: string | null;
  /** In a row. */
  @Column('integer', { default: 0 }) failures: number;

  @VirtualColumn('text', {
    query: (row) => `SELECT company_name FROM client_companies WHERE id = ${row}.client_company_id`,
  })
  companyName: string | null;
}
