import type { BusinessSettingsDto } from '@firstday/backend/api';
import { formatCalendarDate, isWeekend } from '@firstday/backend/dates';
import { Box, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { SecondaryText } from '../../ui/SecondaryText';
import { useDaysOff } from './useDaysOff';

/** The holiday data has no regions within a state, so the owner adds these by date. */
const LOCAL_DAYS: Partial<Record<BusinessSettingsDto['state'], string>> = {
  NSW: 'local show and race days',
  NT: 'show days, such as Darwin’s',
  QLD: 'show days, such as Brisbane’s Ekka',
  TAS: 'the Royal Hobart Regatta, Recreation Day and show days',
  VIC: 'the days that some councils take in place of the Melbourne Cup',
  WA: 'the days that some towns take in place of the King’s Birthday',
};

export function HolidayInputs() {
  const state = useWatch({ name: 'state' }) as BusinessSettingsDto['state'];
  const known = useDaysOff(state).filter(
    ({ kind, date }) => kind === 'state_holiday' && !isWeekend(date),
  );
  const local = LOCAL_DAYS[state];
  return (
    <Box component="section" aria-label="Days off" sx={{ display: 'grid', gap: 1.5 }}>
      <div>
        <Typography variant="h2">Days off</Typography>
        <SecondaryText>
          Only {state}’s regular, state-wide holidays are known.{' '}
          {local
            ? `Add any others that apply to you: ${local}, and one-off holidays.`
            : 'Add any one-off holiday that is declared.'}
        </SecondaryText>
      </div>
      <Typography component="details" variant="body2">
        <Box component="summary" sx={{ cursor: 'pointer', py: 0.5 }}>
          Known weekday holidays in the year ahead
        </Box>
        <Box component="ul" sx={{ m: 0, pl: 2, listStyle: 'none', lineHeight: 1.8 }}>
          {known.map(({ date, name }) => (
            <li key={date}>
              <Box
                component="span"
                sx={{ display: 'inline-block', width: '7.5em', color: 'text.secondary' }}
              >
                {formatCalendarDate(date)}
              </Box>{' '}
              {name}
            </li>
          ))}
        </Box>
      </Typography>
      <InputRow>
        <ListInput
          source="localHolidays"
          label="Local public holidays"
          separator={'\n'}
          minRows={2}
          placeholder="2027-08-11"
          helperText="One on each line, as year-month-day. Like the state’s, they lengthen a guarantee."
        />
        <ListInput
          source="closedDates"
          label="Other days closed"
          separator={'\n'}
          minRows={2}
          placeholder="2027-12-29"
          helperText="One on each line, as year-month-day. They do not lengthen a guarantee."
        />
      </InputRow>
    </Box>
  );
}
