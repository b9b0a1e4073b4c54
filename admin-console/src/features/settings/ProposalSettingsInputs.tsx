import { CentsInput } from '../../ui/form/inputs/CentsInput';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { requiredText } from '../../ui/form/validators';
import { RepeatingInputs } from './RepeatingInputs';

export function ProposalSettingsInputs() {
  return (
    <>
      <CentsInput
        source="defaultFeeCents"
        label="Default fee (GST inclusive)"
        helperText="Your website quotes this fee too."
        validate={requiredText('Default fee is required')}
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
              validate={requiredText('Heading is required')}
            />
            <LongInput
              source={`${at}.text`}
              label="Text"
              minRows={2}
              validate={requiredText('Text is required')}
            />
          </>
        )}
      </RepeatingInputs>
    </>
  );
}
