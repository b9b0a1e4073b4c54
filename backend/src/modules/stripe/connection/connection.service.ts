import { ConflictException, Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { EntityManager, IsNull, Not } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { Encryption } from '../../../platform/database/encryption.js';
import { takeLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { present } from '../../../platform/http/dto.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { DAY } from '../../../shared/dates.js';
import { STRIPE_WEBHOOK_PATH } from '../../../shared/stripe.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import { Invoice } from '../../invoices/invoice.entity.js';
import { Checkout, IS_UNSETTLED } from '../checkouts/checkout.entity.js';
import { Prompts } from '../prompts.js';
import { asFailure, withStripe } from '../sdk.js';
import { StripeAccount } from './account.entity.js';
import { currentAccount, nameOf } from './accounts.js';
import { StripeAccountDto, type StripeSettingsDto } from './connection.dto.js';
import { makeEndpoint, removeOtherEndpoints } from './endpoints.js';
import { assertPermissions, type Identity, identityOf, worksUnless } from './key-check.js';

export const NOT_CONNECTED = 'Stripe is not connected.';

/** The database may be a backup from before the account was first connected. */
const FIRST_SWEEP_REACHES = 90 * DAY;

type Call = <T>(calls: (stripe: Stripe) => Promise<T>) => Promise<T>;

@Injectable()
export class ConnectionService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly encryption: Encryption,
    private readonly events: EventBus,
    private readonly prompts: Prompts,
    private readonly settings: SettingsService,
  ) {}

  async read(): Promise<StripeSettingsDto> {
    const where = { encryptedKey: Not(IsNull()) };
    const read: StripeSettingsDto = {
      account: null,
      former: [],
      webhookUrl: this.config.publicUrl + STRIPE_WEBHOOK_PATH,
    };
    for (const account of await this.db.find(StripeAccount, { where, order: { id: 'DESC' } })) {
      const dto = present(StripeAccountDto, {
        ...account,
        name: nameOf(account),
        hasWebhook: account.encryptedSigningSecret !== null,
        unsettled: await this.unsettledIn(account),
      });
      if (account.isCurrent) read.account = dto;
      else read.former.push(dto);
    }
    return read;
  }

  async connect(key: string, actor: Actor): Promise<void> {
    const { publicUrl, stripeApiUrl } = this.config;
    const call: Call = (calls) => withStripe(stripeApiUrl, key, calls);
    const isLive = key.startsWith('live', 3);
    const { identity, knownId } = await call(async (stripe) => {
      const identity = await identityOf(stripe);
      await assertPermissions(stripe);
      return { identity, knownId: await this.idReadBy(stripe, isLive) };
    }).catch((error: unknown) => {
      throw new FieldErrors({ secretKey: asFailure(error).message });
    });
    const webhook = await this.webhookFor(
      call,
      await this.find(this.db, identity, isLive, knownId),
    );

    const { endpointId } = await inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'stripeAccounts');
      const now = this.clock.now();
      const before = await currentAccount(tx);
      const known = await this.find(tx, identity, isLive, knownId);
      if (before && before.id !== known?.id) await this.retire(tx, before);
      const after = await tx.save(StripeAccount, {
        ...(known
          ? { id: known.id }
          : { createdAt: now, sweptAt: this.clock.in(-FIRST_SWEEP_REACHES) }),
        stripeId: identity.stripeId ?? known?.stripeId ?? null,
        name: identity.name ?? known?.name ?? null,
        ...webhook,
        isLive,
        encryptedKey: this.encryption.encrypt(key),
        isCurrent: true,
        answeredAt: now,
        failedAt: null,
        failure: null,
        isAlerted: false,
      });
      // What an earlier key could not follow, this one may.
      const followed = `${IS_UNSETTLED} OR row.state = 'unknown' OR row.returns <> '[]'`;
      await this.prompts.checkWhere(tx, `row.account_id = $1 AND (${followed})`, [after.id]);
      await this.prompts.sweep(tx, after.id);
      await this.settings.touch(tx, 'stripe');
      await this.events.publish(tx, { type: 'stripe.connected', actor, data: { before, after } });
      return after;
    });
    // One that is left behind does no harm here.
    if (endpointId)
      await call((stripe) => removeOtherEndpoints(stripe, publicUrl, endpointId)).catch(asFailure);
  }

  setSigningSecret(secret: string, actor: Actor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'stripeAccounts');
      const account = await currentAccount(tx);
      if (!account) throw new ConflictException(NOT_CONNECTED);
      await tx.update(StripeAccount, account.id, {
        encryptedSigningSecret: this.encryption.encrypt(secret),
        endpointFailure: null,
        webhookAt: null,
      });
      await this.events.publish(tx, { type: 'stripe.signing_secret_set', actor });
    });
  }

  disconnect(actor: Actor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'stripeAccounts');
      const before = await currentAccount(tx);
      if (!before) return;
      await this.retire(tx, before);
      await this.settings.touch(tx, 'stripe');
      await this.events.publish(tx, { type: 'stripe.disconnected', actor, data: { before } });
    });
  }

  /** Its open sessions are then expired, and its test payments undone. The sweep drops its key. */
  private async retire(tx: EntityManager, { id, isLive }: StripeAccount) {
    await tx.update(StripeAccount, id, { isCurrent: false, isAlerted: false });
    const affected = isLive ? IS_UNSETTLED : `row.state NOT IN ('expired', 'undone')`;
    await this.prompts.checkWhere(tx, `row.account_id = $1 AND ${affected}`, [id]);
    await this.prompts.sweep(tx, id);
  }

  /** A signing secret that was pasted outlasts a change of key. */
  private async webhookFor(call: Call, known: StripeAccount | null) {
    if (known?.encryptedSigningSecret && !known.endpointId) return { endpointId: null };
    try {
      const { id, secret } = await call((stripe) => makeEndpoint(stripe, this.config.publicUrl));
      const encryptedSigningSecret = this.encryption.encrypt(secret);
      return { endpointId: id, encryptedSigningSecret, endpointFailure: null };
    } catch (error) {
      return { endpointId: known?.endpointId ?? null, endpointFailure: asFailure(error).message };
    }
  }

  /** The row of the account that a key belongs to, if it has been connected before. */
  private async find(db: EntityManager, { stripeId }: Identity, isLive: boolean, id?: number) {
    if (id) return db.findOneBy(StripeAccount, { id });
    return stripeId ? db.findOneBy(StripeAccount, { stripeId, isLive }) : null;
  }

  /** A key that cannot name its account still shows which it is, by reading one of its sessions. */
  private async idReadBy(stripe: Stripe, isLive: boolean) {
    for (const { id } of await this.db.findBy(StripeAccount, { isLive })) {
      const latest = await this.db.findOne(Checkout, {
        where: { accountId: id, sessionId: Not(IsNull()) },
        order: { id: 'DESC' },
      });
      const reading = latest?.sessionId && stripe.checkout.sessions.retrieve(latest.sessionId);
      if (reading && (await worksUnless([403, 404], reading))) return id;
    }
    return undefined;
  }

  private async unsettledIn({ id }: StripeAccount) {
    const invoices = await this.db
      .createQueryBuilder(Invoice, 'invoice')
      .select(['invoice.id', 'invoice.prefix', 'invoice.number'])
      .where(
        `invoice.id IN (SELECT invoice_id FROM stripe_checkouts row WHERE account_id = :id AND ${IS_UNSETTLED})`,
        { id },
      )
      .orderBy('invoice.number')
      .getMany();
    return invoices.map((invoice) => invoiceNumberOf(invoice));
  }
}
