import type { PayPageDto } from '@firstday/backend/api';
import { api } from '../api';
import { thisLink } from '../links/useLinked';

export interface PayState extends PayPageDto {
  /** The payer is back from Checkout, and Stripe could not be asked what they did there. */
  isUnconfirmed?: boolean;
}

export const read = () => api.get('/api/pay/{token}', { path: thisLink() });

/** The address only says that it is worth asking Stripe. It proves nothing. */
export async function load(): Promise<PayState> {
  if (new URLSearchParams(location.search).get('from') !== 'checkout') return read();
  const { isConfirmed, ...page } = await api
    .post('/api/pay/{token}/check', { path: thisLink() })
    .catch(async () => ({ ...(await read()), isConfirmed: false }));
  if (isConfirmed) history.replaceState(null, '', location.pathname);
  return { ...page, isUnconfirmed: !isConfirmed && page.bank !== null };
}

export async function goToCheckout(amountCents: number): Promise<void> {
  const { url } = await api.post('/api/pay/{token}/checkout', {
    path: thisLink(),
    body: { amountCents },
  });
  // Not a form's redirect, which the content security policy would refuse.
  location.assign(url);
}
