import type { BusinessSettingsDto } from '@firstday/backend/api';
import {
  CentsInput,
  FlagInput,
  Input,
  InputRow,
  isEmail,
  ListInput,
  LongInput,
  needs,
  OneOfInput,
} from '../../ui/form/inputs';
import { HolidayInputs } from './HolidayInputs';
import { RepeatingInputs } from './RepeatingInputs';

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
          validate={needs('Trading name is required')}
        />
        <Input source="abn" label="ABN" />
      </InputRow>
      <InputRow>
        <Input source="phone" label="Phone" type="tel" validate={needs('Phone is required')} />
        <Input
          source="email"
          label="Email"
          type="email"
          helperText="Replies to your mail go here."
          validate={[needs('Email is required'), isEmail]}
        />
      </InputRow>
      <Input source="address" label="Address" validate={needs('Address is required')} />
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
          validate={needs('Opening time is required')}
        />
        <Input
          source="closesAt"
          label="Until"
          type="time"
          validate={needs('Closing time is required')}
        />
      </InputRow>
      <HolidayInputs />
    </>
  );
}

export function ProposalSettingsInputs() {
  return (
    <>
      <CentsInput
        source="defaultFeeCents"
        label="Default fee (GST inclusive)"
        helperText="Your website quotes this fee too."
        validate={needs('Default fee is required')}
      />
      <ListInput
        source="roleTitles"
        label="Role titles"
        separator={'\n'}
        helperText="One on each line. The first is the default."
      />
      <FlagInput
        source="sendsProposalReminders"
        label="Start new proposals with automatic reminders on"
      />
      <RepeatingInputs
        source="proposalTerms"
        title="Terms and conditions"
        intro="New proposals and new versions take these. Those already written keep their own. Have a lawyer read them before you rely on them."
        noun="term"
        atMost={40}
      >
        {(at) => (
          <>
            <Input
              source={`${at}.heading`}
              label="Heading"
              validate={needs('Heading is required')}
            />
            <LongInput
              source={`${at}.text`}
              label="Text"
              minRows={2}
              validate={needs('Text is required')}
            />
          </>
        )}
      </RepeatingInputs>
    </>
  );
}
