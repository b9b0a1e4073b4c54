import { Check, Column, Entity, type EntityManager, IsNull, Not, PrimaryColumn } from 'typeorm';
import { InstantColumn, OptionalText } from '../../../platform/database/columns.js';

export const THE_CONNECTION = 1;

export interface Organisation {
  tenantId: string;
  name: string;
}

export interface IncomeAccount {
  code: string;
  name: string;
}

/** Disconnecting empties its secrets and keeps its choices, for the next connection. */
@Entity('xero_connection')
@Check('xero_connection_is_single', 'id = 1')
export class XeroConnection {
  @PrimaryColumn('integer') id: number;

  @Column('text') clientId: string;
  /** These three are encrypted. */
  @OptionalText() clientSecret: string | null;
  @OptionalText() refreshToken: string | null;
  @OptionalText() accessToken: string | null;
  @InstantColumn() accessExpiresAt: Date;
  /** A process is renewing the tokens, and the others wait. */
  @InstantColumn({ nullable: true }) refreshingUntil: Date | null;

  @Column('jsonb', { default: [] }) organisations: Organisation[];
  @OptionalText() tenantId: string | null;
  @Column('jsonb', { default: [] }) accounts: IncomeAccount[];
  @OptionalText() placementAccount: string | null;
  @OptionalText() oneOffAccount: string | null;
  @Column('date', { nullable: true }) sendsFrom: string | null;

  /** When the last whole poll began, by Xero's clock. */
  @InstantColumn({ nullable: true }) polledAt: Date | null;
  /** When a poll last read every invoice, changed or not. */
  @InstantColumn({ nullable: true }) readAllAt: Date | null;
  @InstantColumn({ nullable: true }) nextPollAt: Date | null;
  /** Xero's rate limit, which nothing overrides. */
  @InstantColumn({ nullable: true }) limitedUntil: Date | null;
  /** The wait after a failure, which staff can cut short. */
  @InstantColumn({ nullable: true }) retryAt: Date | null;

  @InstantColumn({ nullable: true }) lastSuccessAt: Date | null;
  @InstantColumn({ nullable: true }) lastFailureAt: Date | null;
  @OptionalText() lastError: string | null;
  @InstantColumn({ nullable: true }) failingSince: Date | null;
  /** Whether staff have been alerted to the present failure. */
  @Column('boolean', { default: false }) isReported: boolean;
}

/** One whose organisation, accounts and first date have all been chosen. */
export type ReadyConnection = XeroConnection &
  Record<'tenantId' | 'placementAccount' | 'oneOffAccount' | 'sendsFrom', string>;

export const isReady = (connection: XeroConnection | null): connection is ReadyConnection =>
  Boolean(connection?.refreshToken && connection.tenantId && connection.sendsFrom);

export const findConnection = (db: EntityManager): Promise<XeroConnection | null> =>
  db.findOneBy(XeroConnection, { refreshToken: Not(IsNull()) });

export const lockConnection = (tx: EntityManager): Promise<XeroConnection | null> =>
  tx.findOne(XeroConnection, {
    where: { id: THE_CONNECTION },
    lock: { mode: 'for_no_key_update' },
  });

export const organisationOf = ({ organisations, tenantId }: XeroConnection) =>
  organisations.find((one) => one.tenantId === tenantId);
