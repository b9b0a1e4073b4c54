import type { PromiseFiguresDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { LoadFailure } from '../../ui/LoadFailure';
import { amount, NONE, percent } from './format';
import { Headline } from './Headline';
import { useCampaignCosts, useExpectedFees, useFillRate, usePromisesKept } from './queries';
import type { TabProps } from './tabs';

function keptRate(promises: PromiseFiguresDto[]) {
  const kept = promises.reduce((sum, one) => sum + one.kept.count, 0);
  const due = promises.reduce((sum, one) => sum + one.missed.count, kept);
  return percent(due ? kept / due : null);
}

export function Headlines({ period, hasFunnel, hasMoney, linkTo }: TabProps) {
  const fees = useExpectedFees(hasMoney);
  const fill = useFillRate(period, hasFunnel);
  const promises = usePromisesKept(period, hasFunnel);
  const costs = useCampaignCosts(period, hasMoney);
  const failed = [fees, fill, promises, costs].filter(({ error }) => error);
  const shown = <Data,>(query: { data?: Data; error: unknown }, text: (data: Data) => string) =>
    query.data ? text(query.data) : query.error ? NONE : undefined;
  const noSpend = costs.data?.all.spendCents === 0 && 'Add your ad spend to see this.';
  return (
    <>
      {failed[0] && (
        <LoadFailure error={failed[0].error} retry={() => failed.map((one) => one.refetch())} />
      )}
      <Box
        component="ul"
        aria-label="At a glance"
        sx={{
          display: 'grid',
          gridTemplateColumns: {
            xs: 'repeat(2, minmax(0, 1fr))',
            sm: 'repeat(3, minmax(0, 1fr))',
            lg: 'repeat(auto-fit, minmax(140px, 1fr))',
          },
          gap: 1.5,
          p: 0,
          m: 0,
          listStyle: 'none',
        }}
      >
        {hasMoney && (
          <Headline
            name="Fees expected"
            value={shown(fees, ({ totalCents }) => amount(totalCents))}
            about="Signed, and yet to be invoiced. With GST."
            to={linkTo('hiring')}
          />
        )}
        {hasFunnel && (
          <>
            <Headline
              name="Fill rate"
              value={shown(fill, ({ rate }) => percent(rate))}
              about="Of the places signed, those now filled."
              to={linkTo('hiring')}
            />
            <Headline
              name="Replies in time"
              value={shown(promises, (data) => keptRate(data.promises.slice(0, 1)))}
              about="Enquiries answered in 4 business hours."
              to={linkTo('promises')}
            />
            <Headline
              name="Role promises kept"
              value={shown(promises, (data) => keptRate(data.promises.slice(1)))}
              about="Advert, interview and shortlist on time."
              to={linkTo('promises')}
            />
          </>
        )}
        {hasMoney && (
          <>
            <Headline
              name="Cost per client"
              value={shown(costs, ({ all }) => amount(all.perClientCents))}
              about={noSpend || 'All ad spend, over the leads that signed.'}
              to={linkTo('spend')}
            />
            <Headline
              name="Cost per hire"
              value={shown(costs, ({ all }) => amount(all.perHireCents))}
              about={noSpend || 'All ad spend, over those clients’ hires.'}
              to={linkTo('spend')}
            />
          </>
        )}
      </Box>
    </>
  );
}
