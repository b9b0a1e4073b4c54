import { isCalendarDate } from '@firstday/backend/dates';
import { OutlinedInput } from '@mui/material';
import { useState } from 'react';
import { Row } from '../../../ui/Row';
import { todaysDate } from '../../../ui/time';

export function DayPicker({ day, onChange }: { day: string; onChange: (day: string) => void }) {
  // A date that is half typed is not yet a day.
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      <Row>
        As at
        <OutlinedInput
          type="date"
          size="small"
          value={typed ?? day}
          inputProps={{ max: todaysDate() }}
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (isCalendarDate(value)) onChange(value);
          }}
          onBlur={() => setTyped(undefined)}
        />
      </Row>
    </label>
  );
}
