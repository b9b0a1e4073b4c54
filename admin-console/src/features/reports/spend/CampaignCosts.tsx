import type { CampaignCostDto, RecordsDto } from '@firstday/backend/api';
import { Plus } from 'lucide-react';
import { DialogButton } from '../../../ui/DialogButton';
import { Tag } from '../../../ui/Tag';
import { Chart } from '../Chart';
import { CountLink } from '../CountLink';
import { Definitions } from '../Definitions';
import { type Column, FigureTable } from '../FigureTable';
import { amount, NONE } from '../format';
import { Loaded } from '../Loaded';
import { useCampaignCosts } from '../queries';
import type { TabProps } from '../tabs';
import { SpendDialog } from './SpendDialog';

const TITLE = 'Cost by campaign';

const counted = (
  heading: string,
  of: (row: CampaignCostDto) => RecordsDto | null,
): Column<CampaignCostDto> => ({
  heading,
  cell(row) {
    const figure = of(row);
    return figure && <CountLink figure={figure} name={`${heading}, ${row.name}`} />;
  },
});

const labelOf = ({ name, spendCents, leads }: CampaignCostDto) => (
  <>
    {name} {spendCents > 0 && leads?.count === 0 && <Tag tone="warning">No leads</Tag>}
  </>
);

const addSpend = (
  <DialogButton
    variant="contained"
    color="secondary"
    size="small"
    dialog={(close) => <SpendDialog onClose={close} />}
  >
    <Plus /> Add spend
  </DialogButton>
);

export const CampaignCosts = ({ period, hasFunnel }: Pick<TabProps, 'period' | 'hasFunnel'>) => (
  <Loaded query={useCampaignCosts(period)}>
    {({ campaigns, withSpend, all }) => (
      <Chart
        title={TITLE}
        about="This period’s spend, against what this period’s leads have since become."
        action={addSpend}
        empty={
          campaigns.length === 0 &&
          'Nothing for this period. Add what a campaign cost, to see the cost of a client and of a hire.'
        }
      >
        <FigureTable
          title={TITLE}
          heading="Campaign or form"
          label={labelOf}
          rows={campaigns}
          totals={[
            ...(all.spendCents > 0 ? [{ ...withSpend, name: 'Campaigns with spend' }] : []),
            { ...all, name: 'In all' },
          ]}
          columns={[
            {
              heading: 'Spend',
              cell: ({ spendCents }) => (spendCents ? amount(spendCents) : NONE),
            },
            hasFunnel && counted('Leads', ({ leads }) => leads),
            counted('Clients', ({ clients }) => clients),
            counted('Hires', ({ hires }) => hires),
            { heading: 'Fees', cell: ({ feeCents }) => amount(feeCents) },
            { heading: 'Per client', cell: ({ perClientCents }) => amount(perClientCents) },
            { heading: 'Per hire', cell: ({ perHireCents }) => amount(perHireCents) },
          ]}
        />
        <Definitions
          terms={[
            ['Spend', 'With GST. An entry that runs outside the period is shared by the day.'],
            hasFunnel && [
              'Leads',
              'Came in during the period, under their first campaign or form.',
            ],
            ['Clients', 'Have signed or hired. Each counts once, under its first lead.'],
            ['Hires', 'All of those clients’ so far. No replacements or withdrawals.'],
            ['Fees', 'For those hires, with GST, paid or not, less any waived or credited.'],
            ['Per client, per hire', 'Spend divided by each. A dash means there is none.'],
            ['In all', 'All spend, over all clients and hires, including those that cost nothing.'],
          ]}
        />
      </Chart>
    )}
  </Loaded>
);
