import { type Campaign, CAMPAIGN_PARAMETERS } from '@firstday/backend/enquiry-options';
import { LIMITS } from '@firstday/backend/limits';
import { recall, remember } from './tab-storage';

function campaignInAddress(): Campaign | undefined {
  const query = new URLSearchParams(location.search);
  const found = CAMPAIGN_PARAMETERS.flatMap((name) => {
    // Made acceptable here, as a visitor could do nothing about a refusal.
    const value = query.get(name)?.replaceAll('\0', '').slice(0, LIMITS.url);
    return value ? [[name, value] as const] : [];
  });
  return found.length > 0 ? Object.fromEntries(found) : undefined;
}

export function rememberCampaign(): void {
  const campaign = campaignInAddress();
  if (campaign) remember('campaign', campaign);
}

/** The campaign that brought this visit, on whichever page it landed. */
export const currentCampaign = () => campaignInAddress() ?? (recall('campaign') as Campaign | null);
