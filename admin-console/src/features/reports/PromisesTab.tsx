import { Box } from '@mui/material';
import { SecondaryText } from '../../ui/SecondaryText';
import { across } from './layout';
import { Loaded } from './Loaded';
import { PromiseChart } from './PromiseChart';
import { usePromisesKept, useSales } from './queries';
import type { TabProps } from './tabs';
import { WaitTimeChart } from './WaitTimeChart';

export const PromisesTab = ({ period }: TabProps) => (
  <>
    <SecondaryText>
      For enquiries that came in, and roles signed, in this period. The deadlines are those on
      Today. An offer before a deadline counts as keeping it.
    </SecondaryText>
    <Loaded query={usePromisesKept(period)}>
      {({ promises }) => (
        <Box sx={across(4)}>
          {promises.map((figures) => (
            <PromiseChart key={figures.promise} {...figures} />
          ))}
        </Box>
      )}
    </Loaded>
    <Loaded query={useSales({ ...period, credit: 'first' })}>
      {({ toFirstReply, toSignature, toHire }) => (
        <Box sx={across(3)}>
          <WaitTimeChart
            title="Time to first reply"
            about="From an enquiry, counting nights and weekends."
            wait={toFirstReply}
          />
          <WaitTimeChart
            title="Time to signature"
            about="From sending the proposal."
            wait={toSignature}
          />
          <WaitTimeChart
            title="Time to hire"
            about="From signature to a confirmed start date."
            wait={toHire}
          />
        </Box>
      )}
    </Loaded>
  </>
);
