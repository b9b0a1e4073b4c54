import { AGE_KEYS, AGES } from '@firstday/backend/ageing';
import type { AgedFiguresDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatMoneyExact } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';
import { download } from '../../../api/http';
import { RecordLink } from '../../../ui/RecordLink';
import { todaysDate } from '../../../ui/time';
import { BigFigure } from '../BigFigure';
import { Chart } from '../Chart';
import { CountLink } from '../CountLink';
import { Definitions } from '../Definitions';
import { type Column, FigureTable } from '../FigureTable';
import { NONE } from '../format';
import { Loaded } from '../Loaded';
import { useAgedReceivables } from '../queries';
import type { TabProps } from '../tabs';
import { CsvButton } from './CsvButton';

const TITLE = 'Aged receivables';

type Line = AgedFiguresDto & { clientName: string; clientCompanyId?: number };

const labelOf = ({ clientCompanyId, clientName }: Line) =>
  clientCompanyId ? (
    <RecordLink resource="clients" id={clientCompanyId}>
      {clientName}
    </RecordLink>
  ) : (
    clientName
  );

export const ReceivablesTab = ({ day }: TabProps) => (
  <Loaded query={useAgedReceivables(day)}>
    {({ on, clients, total }) => {
      const date = formatCalendarDate(on);
      const column = (key: keyof AgedFiguresDto, heading: string): Column<Line> => ({
        heading,
        cell: ({ [key]: figure, clientName }) => (
          <CountLink
            figure={figure}
            name={`${heading} at ${date}, ${clientName}`}
            text={figure.count ? formatMoneyExact(figure.totalCents) : NONE}
          />
        ),
      });
      const overdueCents = total.owing.totalCents - total.notYetDue.totalCents;
      const csv = () => download('/api/admin/reports/aged-receivables/export', { query: { on } });
      return (
        <Chart
          title={TITLE}
          about={`What each client owed at ${date}, by days past the due date. With GST.`}
          empty={clients.length === 0 && `No invoice had a balance at ${date}.`}
          action={clients.length > 0 && <CsvButton download={csv} />}
        >
          <BigFigure value={formatMoneyExact(total.owing.totalCents)}>
            owing on {count(total.owing.count, 'invoice')}
            {overdueCents > 0 && `, of which ${formatMoneyExact(overdueCents)} overdue`}
          </BigFigure>
          <FigureTable<Line>
            title={TITLE}
            heading="Client"
            label={labelOf}
            rows={clients}
            across={3}
            totals={[{ ...total, clientName: 'All clients' }]}
            columns={[
              ...AGE_KEYS.map((age) => column(age, AGES[age])),
              column('owing', 'Total owing'),
              total.owedBack.count > 0 && column('owedBack', 'Owed back'),
            ]}
          />
          <Definitions
            terms={[
              ['Total owing', 'Invoices, less their credit notes and payments.'],
              total.owedBack.count > 0 && [
                'Owed back',
                'Overpayments and credits that you have yet to refund. They are not taken off the total.',
              ],
              on < todaysDate() && [
                'A past day',
                'A figure opens its invoices as they stand today.',
              ],
            ]}
          />
        </Chart>
      );
    }}
  </Loaded>
);
