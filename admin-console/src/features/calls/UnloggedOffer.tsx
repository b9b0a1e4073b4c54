import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { useLatestUnlogged } from '../../ui/unlogged';

const OfferBar = dialogOnDemand(async () => (await import('./OfferBar')).OfferBar);

/**
 * Shown from the moment that a number is pressed. Waiting for the page to be hidden and shown
 * again would miss a call that a phone shows only as a banner.
 */
export function UnloggedOffer() {
  const latest = useLatestUnlogged();
  return <div role="status">{latest && <OfferBar {...latest} />}</div>;
}
