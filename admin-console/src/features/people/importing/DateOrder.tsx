import type { DateColumnDto } from '@firstday/backend/api';
import { FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { useId } from 'react';
import { Panel } from '../../../ui/record/Panel';
import { SecondaryText } from '../../../ui/SecondaryText';

type Order = DateColumnDto['order'];

const ORDERS: [Order, string][] = [
  ['dayFirst', 'Day first (31/12)'],
  ['monthFirst', 'Month first (12/31)'],
];

const REASONS: Record<DateColumnDto['decidedBy'], string> = {
  choice: '',
  values: 'The file’s own dates show this order.',
  lastTime: 'This order was chosen the last time that a file had these headings.',
  layout: 'Meta’s Leads Center writes the month first.',
  default: 'Nothing in the file shows the order, so check it.',
};

interface DateOrderProps {
  columns: DateColumnDto[];
  chosen?: Order;
  isLocked: boolean;
  onChoose: (order: Order) => void;
}

/** How a file's dates are read, for a file that has some all in figures. */
export function DateOrder({ columns, chosen, isLocked, onChoose }: DateOrderProps) {
  const name = useId();
  const [first] = columns;
  if (!first) return null;
  const isOneOrder = columns.every(({ order }) => order === first.order);
  return (
    <Panel title="Dates">
      <RadioGroup
        row
        name={name}
        aria-label="Order of dates"
        value={chosen ?? (isOneOrder ? first.order : '')}
        onChange={(_, order) => onChoose(order as Order)}
        sx={{ mb: 0.5 }}
      >
        {ORDERS.map(([order, label]) => (
          <FormControlLabel
            key={order}
            value={order}
            label={label}
            disabled={isLocked}
            control={<Radio size="small" />}
          />
        ))}
      </RadioGroup>
      {columns.map(({ field, heading, example, couldBeEither }) => (
        <Typography key={field} variant="body2" sx={{ mb: 0.5 }}>
          <strong>{heading}:</strong> {example}.{couldBeEither && ' This column could be either.'}
        </Typography>
      ))}
      {!chosen && (
        <SecondaryText>
          {isOneOrder ? REASONS[first.decidedBy] : 'Each column is read in its own order.'}
        </SecondaryText>
      )}
    </Panel>
  );
}
