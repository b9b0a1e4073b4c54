import { sentenceCase } from '@firstday/backend/text';
import { useWatch } from 'react-hook-form';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { SecondaryText } from '../../ui/SecondaryText';
import { RepeatingInputs } from './RepeatingInputs';

const REPEATS = [
  { id: 'daily', name: 'Every day' },
  ...['monday', 'tuesday', 'wednesday', 'thursday', 'friday'].map((id) => ({
    id,
    name: `Every ${sentenceCase(id)}`,
  })),
  { id: 'once', name: 'On one date' },
];

export function CallInputs() {
  const isNeeded = requiredText('Enter a number');
  return (
    <>
      <SecondaryText>
        These apply to sales calls and phone screens. Each person is offered in their own hours, or
        else those under Business, and never on public holidays or the days that you are closed.
      </SecondaryText>
      <InputRow>
        <WholeInput
          source="callsEveryMinutes"
          label="Minutes between start times"
          min={5}
          step={5}
          validate={isNeeded}
        />
        <WholeInput source="callNoticeHours" label="Hours of notice" min={0} validate={isNeeded} />
        <WholeInput source="callDaysAhead" label="Days ahead" min={1} validate={isNeeded} />
      </InputRow>
      <RepeatingInputs
        source="blockedTimes"
        title="Blocked-out times"
        intro="Such as lunch or a weekly meeting. Calls that are already booked stay."
        noun="blocked-out time"
        atMost={100}
      >
        {(at) => <BlockedTime at={at} />}
      </RepeatingInputs>
    </>
  );
}

function BlockedTime({ at }: { at: string }) {
  const isOnce = useWatch({ name: `${at}.repeats` }) === 'once';
  const time = (field: string, label: string) => (
    <Input
      source={`${at}.${field}`}
      label={label}
      type="time"
      slotProps={{ inputLabel: { shrink: true } }}
      validate={requiredText('Choose a time')}
    />
  );
  return (
    <InputRow>
      <OneOfInput source={`${at}.repeats`} label="When" choices={REPEATS} />
      {isOnce && <DayInput source={`${at}.date`} label="Date" />}
      {time('from', 'From')}
      {time('until', 'Until')}
    </InputRow>
  );
}
