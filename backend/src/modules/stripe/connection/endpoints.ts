/** The webhook endpoint that Firstday makes for itself in Stripe. */
import type Stripe from 'stripe';
import { STRIPE_EVENTS, STRIPE_WEBHOOK_PATH } from '../../../shared/stripe.js';
import { loadSdk } from '../sdk.js';

export async function makeEndpoint(stripe: Stripe, publicUrl: string) {
  const { id, secret = '' } = await stripe.webhookEndpoints.create({
    url: publicUrl + STRIPE_WEBHOOK_PATH,
    enabled_events: [...STRIPE_EVENTS],
    api_version: (await loadSdk()).API_VERSION,
    description: 'Firstday: payments of invoices',
    metadata: { firstday_site: publicUrl },
  });
  return { id, secret };
}

/** An earlier key's, or one whose making was never heard of. Stripe would keep trying each for days. */
export async function removeOtherEndpoints(
  stripe: Stripe,
  publicUrl: string,
  keptId: string | null,
): Promise<void> {
  const { data } = await stripe.webhookEndpoints.list({ limit: 100 });
  for (const { id, metadata } of data)
    if (metadata.firstday_site === publicUrl && id !== keptId)
      await stripe.webhookEndpoints.del(id);
}
