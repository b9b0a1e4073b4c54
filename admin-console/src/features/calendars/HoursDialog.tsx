import type { HoursDto } from '@firstday/backend/api';
import { sentenceCase } from '@firstday/backend/text';
import { MOST_SHIFTS, type Weekday, WEEKDAYS } from '@firstday/backend/weekly-hours';
import { Box, IconButton, Typography } from '@mui/material';
import { Plus, X } from 'lucide-react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { agencyTimeZone } from '../../ui/time';
import { useToast } from '../../ui/useToast';

export function HoursDialog({ saved, onClose }: { saved: HoursDto; onClose: () => void }) {
  const toast = useToast();
  async function save({ hours, hasOwnHours, takesSalesCalls }: HoursDto) {
    const body = { hours: hasOwnHours ? hours : null, takesSalesCalls };
    await api.put('/api/admin/profile/hours', { body });
    toast.success('Your hours are saved');
    onClose();
  }
  const city = agencyTimeZone()?.split('/').at(-1)?.replaceAll('_', ' ') ?? 'the agency’s';
  return (
    <FormDialog<HoursDto>
      isRoomy
      title="When you can be booked"
      intro={`In ${city} time. Holidays and the agency’s blocked-out times still apply, and calls that are booked stay.`}
      label="Save hours"
      failure="Failed to save your hours"
      defaultValues={saved}
      submit={save}
      onClose={onClose}
    >
      <div>
        <FlagInput source="takesSalesCalls" label="I take sales calls" />
        <FlagInput source="hasOwnHours" label="My hours differ from the agency’s" />
      </div>
      <Week />
    </FormDialog>
  );
}

function Week() {
  const { getValues } = useFormContext<HoursDto>();
  const { fields, append, remove } = useFieldArray<HoursDto, 'hours'>({ name: 'hours' });
  const hasOwnHours = useWatch<HoursDto, 'hasOwnHours'>({ name: 'hasOwnHours' });
  if (!hasOwnHours) return null;

  /** A day's first hours copy another day's. */
  function add(day: Weekday) {
    const hours = getValues('hours');
    const isFirst = hours.every((shift) => shift.day !== day);
    const { from = '', until = '' } = (isFirst ? hours[0] : undefined) ?? {};
    append({ day, from, until });
  }

  return (
    <div>
      {WEEKDAYS.map((day) => {
        const name = sentenceCase(day);
        const shifts = fields.flatMap((shift, at) => (shift.day === day ? { ...shift, at } : []));
        return (
          <Box key={day} role="group" aria-label={name} sx={DAY}>
            <Row sx={{ justifyContent: 'space-between', flexWrap: 'nowrap', minHeight: 40 }}>
              <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
              <IconButton
                aria-label={`Add hours on ${name}`}
                disabled={fields.length >= MOST_SHIFTS}
                onClick={() => add(day)}
              >
                <Plus />
              </IconButton>
            </Row>
            <Box sx={{ display: 'grid', gap: 1.5, alignSelf: 'center' }}>
              {shifts.length === 0 && <SecondaryText>Not available</SecondaryText>}
              {shifts.map(({ id, at }) => (
                <Box key={id} sx={SHIFT}>
                  <Time source={`hours.${at}.from`} label="From" />
                  <Time source={`hours.${at}.until`} label="Until" />
                  <IconButton
                    aria-label={`Remove hours on ${name}`}
                    onClick={() => remove(at)}
                    sx={{ mt: 3 }}
                  >
                    <X />
                  </IconButton>
                </Box>
              ))}
            </Box>
          </Box>
        );
      })}
    </div>
  );
}

const DAY = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', sm: '140px minmax(0, 1fr)' },
  alignItems: 'start',
  gap: { xs: 0.5, sm: 2 },
  py: 1.25,
  borderTop: hairline,
};

const SHIFT = {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr)) auto',
  alignItems: 'start',
  gap: 1,
};

const Time = ({ source, label }: { source: string; label: string }) => (
  <Input
    source={source}
    label={label}
    type="time"
    slotProps={{ inputLabel: { shrink: true } }}
    validate={requiredText('Choose a time')}
  />
);
