import { CentsInput } from '../../ui/form/inputs/CentsInput';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { requiredText } from '../../ui/form/validators';
import { ContractInputs } from './ContractInputs';
import { TermsInputs } from './TermsInputs';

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
      <ContractInputs />
      <TermsInputs />
    </>
  );
}
