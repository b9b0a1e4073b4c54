import { Check, Column, Entity, VirtualColumn } from 'typeorm';
import { EditableRow, OneOf } from '../../platform/database/columns.js';
import { ACCESS_LEVELS, type AccessLevel } from '../../shared/permissions.js';
import type { Scope } from '../../shared/scopes.js';
import type { Shift } from '../../shared/weekly-hours.js';
import type { StaffActor } from '../access/actor.js';

@Entity('staff')
@Check('email = lower(email)')
@OneOf('role', ACCESS_LEVELS)
export class Staff extends EditableRow {
  @Column('text', { unique: true }) email: string;
  @Column('text', { select: false }) passwordHash: string;
  @Column('text', { default: '' }) firstName: string;
  @Column('text', { default: '' }) lastName: string;
  @Column('text', { default: 'admin' }) role: AccessLevel;
  @Column('boolean', { default: true }) isActive: boolean;
  /** A session holds the value that it began with, so raising this ends every session at once. */
  @Column('integer', { default: 0 }) sessionEpoch: number;

  /** The hash of the secret in their calendar feed's address. */
  @Column('text', { nullable: true, unique: true }) feedHash: string | null;

  /** Ends the email that they write. Null gives their name over the agency's. */
  @Column('text', { nullable: true }) signature: string | null;

  /** When they can be booked, in the agency's time zone. Null follows the agency's hours. */
  @Column('jsonb', { nullable: true }) hours: Shift[] | null;
  @Column('boolean', { default: true }) takesSalesCalls: boolean;

  /** Whether new leads are assigned to them in turn. */
  @Column('boolean', { default: false }) takesTurns: boolean;
  /** Counts up across the team, so whoever has the lowest is next. */
  @Column('integer', { default: 0 }) lastTurn: number;

  /** Whose work they last chose to see on Today. */
  @Column('text', { nullable: true }) todayScope: Scope | null;

  @VirtualColumn('boolean', {
    query: (row) =>
      `SELECT count(*) > 0 FROM authenticators WHERE staff_id = ${row}.id AND is_confirmed`,
  })
  hasAuthenticator: boolean;

  @VirtualColumn('boolean', { query: (row) => `SELECT ${needsTwoStep(row)}` })
  needsTwoStep: boolean;

  @VirtualColumn('text', { query: (row) => `SELECT ${staffNameOf(row)}` })
  name: string;
}

/** SQL for whether two-step sign-in is required, and they have not set it up. */
export const needsTwoStep = (alias: string) =>
  `(EXISTS (SELECT FROM settings WHERE name = 'security' AND value @> '{"requiresTwoStep": true}')
    AND NOT EXISTS (SELECT FROM authenticators WHERE staff_id = ${alias}.id AND is_confirmed))`;

/** An account made from the environment has only an address to go by. */
export const staffNameOf = (alias: string) =>
  `coalesce(nullif(trim(${alias}.first_name || ' ' || ${alias}.last_name), ''), ${alias}.email)`;

/** SQL for the name of the staff member whose id is in a column. */
export const staffNameIn = (column: string) =>
  `SELECT ${staffNameOf('staff')} FROM staff WHERE staff.id = ${column}`;

export const actorFor = ({ id, name, role }: Pick<Staff, 'id' | 'name' | 'role'>): StaffActor => ({
  type: 'staff',
  id,
  name,
  level: role,
});
