import { Box } from '@mui/material';
import { across } from '../layout';
import type { TabProps } from '../tabs';
import { CampaignCosts } from './CampaignCosts';
import { Conversions } from './Conversions';
import { SpendEntries } from './SpendEntries';

export const SpendTab = ({ period, hasFunnel }: TabProps) => (
  <>
    <CampaignCosts period={period} hasFunnel={hasFunnel} />
    <Box sx={across(hasFunnel ? 2 : 1)}>
      <SpendEntries period={period} />
      {hasFunnel && <Conversions period={period} />}
    </Box>
  </>
);
