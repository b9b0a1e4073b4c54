import type { TabProps } from '../tabs';
import { CampaignCosts } from './CampaignCosts';
import { Conversions } from './Conversions';
import { SpendEntries } from './SpendEntries';

export const SpendTab = ({ period, hasFunnel }: TabProps) => (
  <>
    <CampaignCosts period={period} hasFunnel={hasFunnel} />
    <SpendEntries period={period} />
    {hasFunnel && <Conversions period={period} />}
  </>
);
