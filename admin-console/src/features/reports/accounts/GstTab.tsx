import type { QuarterDto } from '@firstday/backend/api';
import { formatMoneyExact } from '@firstday/backend/money';
import { download } from '../../../api/http';
import { SecondaryText } from '../../../ui/SecondaryText';
import { Tag } from '../../../ui/Tag';
import { Chart } from '../Chart';
import { CountLink } from '../CountLink';
import { Definitions } from '../Definitions';
import { type Column, FigureTable } from '../FigureTable';
import { Loaded } from '../Loaded';
import { useGst } from '../queries';
import type { TabProps } from '../tabs';
import { CsvButton } from './CsvButton';

const TITLE = 'GST by quarter';

const labelOf = ({ name, quarter, financialYear, hasEnded }: QuarterDto) => (
  <>
    {name} {!hasEnded && <Tag tone="neutral">So far</Tag>}
    <SecondaryText>
      Quarter {quarter} of {financialYear}
    </SecondaryText>
  </>
);

const column = (
  heading: string,
  basis: 'accruals' | 'cash',
  amount: 'salesCents' | 'gstCents',
): Column<QuarterDto> => ({
  heading,
  cell: ({ name, [basis]: figure }) => (
    <CountLink
      figure={figure}
      name={`${heading}, ${name}`}
      text={formatMoneyExact(figure[amount])}
    />
  ),
});

export const GstTab = ({ period }: TabProps) => (
  <Loaded query={useGst(period)}>
    {({ quarters }) => (
      <Chart
        title={TITLE}
        about="Each whole quarter that the period touches. These are Firstday’s invoices only, so check them against your accounts before you lodge a BAS."
        empty={quarters.length === 0 && 'No quarter in this period has begun.'}
        action={
          quarters.length > 0 && (
            <CsvButton
              download={() => download('/api/admin/reports/gst/export', { query: period })}
            />
          )
        }
      >
        <FigureTable
          title={TITLE}
          heading="Quarter"
          label={labelOf}
          rows={quarters.toReversed()}
          across={2}
          columns={[
            column('Accruals: sales (G1)', 'accruals', 'salesCents'),
            column('Accruals: GST (1A)', 'accruals', 'gstCents'),
            column('Cash: sales (G1)', 'cash', 'salesCents'),
            column('Cash: GST (1A)', 'cash', 'gstCents'),
          ]}
        />
        <Definitions
          terms={[
            [
              'Accruals',
              'Invoices less credit notes, by the day of issue. A void counts in the quarter that it was voided.',
            ],
            [
              'Cash',
              'Payments less refunds, by the day paid. Overpayments, and their refunds, are left out.',
            ],
            ['Sales', 'Total sales, including GST.'],
            [
              'Late changes',
              'Backdating or reversing a payment changes the cash figures of its quarter.',
            ],
          ]}
        />
      </Chart>
    )}
  </Loaded>
);
