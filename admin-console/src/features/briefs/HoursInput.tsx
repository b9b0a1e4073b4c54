import { colours } from '@firstday/backend/brand';
import {
  daysToOffer,
  hasAll,
  hoursOn,
  shortcutsFor,
  toggleHours,
} from '@firstday/backend/open-hours';
import { count } from '@firstday/backend/text';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';

const GRID = { display: 'grid', gap: 0.5, '.MuiButton-root': { minWidth: 0, px: 0.25 } };

/** The hours in which the client can interview, as wall times in the form's `timeZone`. */
export function HoursInput({ daysOff }: { daysOff: string[] }) {
  const { field } = useController<{ hours: string[] }>({ name: 'hours' });
  const hours = field.value as string[];
  const timeZone = useWatch({ name: 'timeZone' }) as string;
  const [now] = useState(() => new Date());
  const days = daysToOffer(now, timeZone);
  const shortcuts = shortcutsFor(days, daysOff);
  const [date, setDate] = useState((hours[0] ?? shortcuts[0]?.walls[0])?.slice(0, 10));
  const day = days.find((one) => one.date === date) ?? days[0];
  const toggle = (label: string, walls: string[]) => (
    <Button
      key={label}
      size="small"
      aria-pressed={hasAll(hours, walls)}
      variant={hasAll(hours, walls) ? 'contained' : 'outlined'}
      onClick={() => field.onChange(toggleHours(hours, walls))}
    >
      {label}
    </Button>
  );
  return (
    <Stack spacing={1} role="group" aria-label="When they can interview">
      <Row sx={{ justifyContent: 'space-between' }}>
        <Typography role="status" sx={{ fontWeight: 600 }}>
          {count(hours.length, 'hour')} open
        </Typography>
        <Row>{shortcuts.map(({ label, walls }) => toggle(label, walls))}</Row>
      </Row>
      <Box sx={{ ...GRID, gridTemplateColumns: 'repeat(auto-fill, minmax(64px, 1fr))' }}>
        {days.map((one) => (
          <Button
            key={one.date}
            size="small"
            variant="text"
            aria-pressed={one === day}
            sx={{
              display: 'block',
              lineHeight: 1.3,
              ...(one === day && { bgcolor: colours.primarySoft }),
            }}
            onClick={() => setDate(one.date)}
          >
            {one.weekday} {one.label.split(' ')[0]}
            <SecondaryText>
              {hoursOn(hours, one) > 0 ? count(hoursOn(hours, one), 'hr') : 'None'}
            </SecondaryText>
          </Button>
        ))}
      </Box>
      <Box
        role="group"
        aria-label={`${day?.weekday ?? ''} ${day?.label ?? ''}`}
        sx={{ ...GRID, gridTemplateColumns: { xs: 'repeat(4, 1fr)', sm: 'repeat(6, 1fr)' } }}
      >
        {day?.hours.map(({ label, wall }) => toggle(label, [wall]))}
      </Box>
    </Stack>
  );
}
