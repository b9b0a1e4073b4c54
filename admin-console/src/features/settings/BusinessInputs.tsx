import type { BusinessSettingsDto } from '@firstday/backend/api';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { isEmail, requiredText } from '../../ui/form/validators';
import { HolidayInputs } from './HolidayInputs';

const STATES: BusinessSettingsDto['state'][] = [
  'ACT',
  'NSW',
  'NT',
  'QLD',
  'SA',
  'TAS',
  'VIC',
  'WA',
];
const ZONES = [
  'Adelaide',
  'Brisbane',
  'Broken_Hill',
  'Darwin',
  'Hobart',
  'Melbourne',
  'Perth',
  'Sydney',
];

export function BusinessInputs() {
  return (
    <>
      <InputRow>
        <Input
          source="tradingName"
          label="Trading name"
          validate={requiredText('Trading name is required')}
        />
        <Input source="abn" label="ABN" />
      </InputRow>
      <InputRow>
        <Input
          source="phone"
          label="Phone"
          type="tel"
          validate={requiredText('Phone is required')}
        />
        <Input
          source="email"
          label="Email"
          type="email"
          helperText="Replies to your mail go here."
          validate={[requiredText('Email is required'), isEmail]}
        />
      </InputRow>
      <Input source="address" label="Address" validate={requiredText('Address is required')} />
      <InputRow>
        <OneOfInput source="state" label="State" choices={STATES.map((id) => ({ id, name: id }))} />
        <OneOfInput
          source="timeZone"
          label="Time zone"
          choices={ZONES.map((city) => ({ id: `Australia/${city}`, name: city.replace('_', ' ') }))}
        />
      </InputRow>
      <InputRow>
        <Input
          source="opensAt"
          label="Weekdays, open from"
          type="time"
          validate={requiredText('Opening time is required')}
        />
        <Input
          source="closesAt"
          label="Until"
          type="time"
          validate={requiredText('Closing time is required')}
        />
      </InputRow>
      <HolidayInputs />
    </>
  );
}
