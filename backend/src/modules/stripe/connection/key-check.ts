/** What a key can do, asked of Stripe before it is stored. */
import type Stripe from 'stripe';
import { StripeFailure } from '../sdk.js';
import type { StripeAccount } from './account.entity.js';

const statusOf = (error: unknown) => (error as { statusCode?: number }).statusCode;

/** False if Stripe answers with one of these statuses. */
export const worksUnless = (statuses: number[], call: Promise<unknown>): Promise<boolean> =>
  call.then(
    () => true,
    (error: unknown) => {
      if (statuses.includes(statusOf(error) ?? 0)) return false;
      throw error;
    },
  );

const ONE = { limit: 1 };

const NEEDS: Record<string, (stripe: Stripe) => Promise<unknown>> = {
  // A write that changes nothing, since there is no such session.
  'write Checkout Sessions': (stripe) =>
    worksUnless([400, 404], stripe.checkout.sessions.expire('cs_firstday_permission_check')),
  'read Payment Intents': (stripe) => stripe.paymentIntents.list(ONE),
  'read Charges': (stripe) => stripe.charges.list(ONE),
  'read Refunds': (stripe) => stripe.refunds.list(ONE),
  'read Disputes': (stripe) => stripe.disputes.list(ONE),
};

export async function assertPermissions(stripe: Stripe): Promise<void> {
  const lacking = await Promise.all(
    Object.entries(NEEDS).map(async ([need, call]) =>
      (await worksUnless([403], call(stripe))) ? [] : need,
    ),
  );
  const needs = new Intl.ListFormat('en-AU').format(lacking.flat());
  if (needs) throw new StripeFailure('not allowed', `The key needs permission to ${needs}`);
}

export type Identity = Pick<StripeAccount, 'stripeId' | 'name'>;

export async function identityOf(stripe: Stripe): Promise<Identity> {
  try {
    const { id, business_profile, settings } = await stripe.accounts.retrieveCurrent();
    const name = business_profile?.name ?? settings?.dashboard.display_name ?? null;
    return { stripeId: id, name };
  } catch (error) {
    if (statusOf(error) !== 403) throw error;
    // The refusal of a restricted key names the account.
    return { stripeId: /\bacct_\w+/.exec((error as Error).message)?.[0] ?? null, name: null };
  }
}
