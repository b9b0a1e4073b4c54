import { BadGatewayException, ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { SyncQueue } from '../sync/sync-queue.js';
import { ConnectionHealth } from './connection-health.js';
import type { XeroOptionsDto } from './connection.dto.js';
import {
  findConnection,
  lockConnection,
  organisationOf,
  XeroConnection,
} from './connection.entity.js';
import { AccessRefused, Unavailable, XeroFailure } from './failures.js';
import { XeroApi } from './xero-api.js';

export const NOT_CONNECTED = 'Xero is not connected.';
export const NO_ORGANISATION = 'Choose the organisation first.';

/** All that belongs to one organisation, and so is forgotten when another is chosen. */
export const NO_CHOICES = {
  accounts: [],
  placementAccount: null,
  oneOffAccount: null,
  sendsFrom: null,
  polledAt: null,
  readAllAt: null,
  nextPollAt: null,
  limitedUntil: null,
};

/** The owner's choices once connected: the organisation, its accounts and the first date. */
@Injectable()
export class ChoicesService {
  constructor(
    private readonly db: EntityManager,
    private readonly api: XeroApi,
    private readonly events: EventBus,
    private readonly health: ConnectionHealth,
    private readonly queue: SyncQueue,
  ) {}

  async chooseOrganisation(tenantId: string, actor: Actor): Promise<void> {
    await inTransaction(this.db, async (tx) => {
      const connection = await lockConnection(tx);
      if (!connection?.refreshToken) throw new ConflictException(NOT_CONNECTED);
      const organisation = connection.organisations.find((one) => one.tenantId === tenantId);
      if (!organisation)
        throw new FieldErrors({ tenantId: 'Xero has not given access to that organisation' });
      if (connection.tenantId === tenantId) return;
      await tx.update(XeroConnection, connection.id, { ...NO_CHOICES, tenantId });
      const data = { name: organisation.name };
      await this.events.publish(tx, { type: 'xero.organisation_chosen', actor, data });
    });
    await this.readAccounts();
  }

  /** They are stored, so that opening Settings uses none of Xero's calls. */
  async readAccounts(): Promise<void> {
    const connection = await findConnection(this.db);
    if (!connection) throw new ConflictException(NOT_CONNECTED);
    const { tenantId } = connection;
    if (!tenantId) throw new ConflictException(NO_ORGANISATION);
    const chart = await this.api.list(tenantId, 'Accounts').catch(async (error: unknown) => {
      if (error instanceof AccessRefused || error instanceof Unavailable)
        await this.health.failed(error);
      throw error instanceof XeroFailure ? new BadGatewayException(error.message) : error;
    });
    const accounts = chart
      .filter((one) => one.Class === 'REVENUE' && one.Status === 'ACTIVE' && !one.SystemAccount)
      .flatMap(({ Code, Name }) => (Code ? { code: Code, name: Name } : []));
    await this.db.update(XeroConnection, { tenantId }, { accounts });
    await this.health.worked();
  }

  setOptions({ tenantId, ...options }: XeroOptionsDto, actor: Actor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const connection = await lockConnection(tx);
      if (!connection?.refreshToken) throw new ConflictException(NOT_CONNECTED);
      const organisation = organisationOf(connection);
      if (!organisation) throw new ConflictException(NO_ORGANISATION);
      if (tenantId && tenantId !== organisation.tenantId)
        throw new ConflictException(`The organisation is now ${organisation.name}. Choose again.`);
      for (const field of ['placementAccount', 'oneOffAccount'] as const)
        if (!connection.accounts.some(({ code }) => code === options[field]))
          throw new FieldErrors({ [field]: `${options[field]} is not an income account in Xero` });

      const { placementAccount, oneOffAccount, sendsFrom } = options;
      const isSame =
        placementAccount === connection.placementAccount &&
        oneOffAccount === connection.oneOffAccount &&
        sendsFrom === connection.sendsFrom;
      if (isSame) return;
      await tx.update(XeroConnection, connection.id, {
        placementAccount,
        oneOffAccount,
        sendsFrom,
      });
      const data = { ...options, name: organisation.name };
      await this.events.publish(tx, { type: 'xero.options_chosen', actor, data });
      await this.queue.retryUnsent(tx, organisation.tenantId);
    });
  }
}
