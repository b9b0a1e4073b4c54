import { Box } from '@mui/material';
import { ApplicantFunnel } from './ApplicantFunnel';
import { ExpectedFees } from './ExpectedFees';
import { FillRate } from './FillRate';
import { across } from './layout';
import type { TabProps } from './tabs';

export const HiringTab = ({ period, hasFunnel, hasMoney }: TabProps) => (
  <>
    <Box sx={across(hasFunnel && hasMoney ? 2 : 1)}>
      {hasMoney && <ExpectedFees />}
      {hasFunnel && <FillRate period={period} />}
    </Box>
    {hasFunnel && <ApplicantFunnel period={period} />}
  </>
);
