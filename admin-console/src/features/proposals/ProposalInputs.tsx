import { LIMITS } from '@firstday/backend/limits';
import { formatMoney, toDollars } from '@firstday/backend/money';
import { minValue } from 'react-admin';
import { DollarsInput } from '../../ui/form/inputs/DollarsInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { RoleTitleInput } from '../../ui/form/inputs/RoleTitleInput';
import { isEmail, requiredText } from '../../ui/form/validators';

const MINIMUM = toDollars(LIMITS.feeMinCents);
const TOO_LOW = `Investment amount must be at least ${formatMoney(LIMITS.feeMinCents)}`;

export function ProposalInputs({ hasCompany = true }: { hasCompany?: boolean }) {
  return (
    <>
      {hasCompany && (
        <Input
          source="clientName"
          label="Company name"
          validate={requiredText('Company name is required')}
        />
      )}
      <InputRow>
        <Input source="contactPerson" label="Contact person" />
        <Input
          source="contactEmail"
          label="Contact email"
          type="email"
          helperText="Needed to send it."
          validate={isEmail}
        />
      </InputRow>
      <InputRow>
        <RoleTitleInput validate={requiredText('Role title is required')} />
        <DollarsInput
          source="investmentAmount"
          label="Investment amount"
          helperText="For each hire, GST inclusive."
          validate={[requiredText(TOO_LOW), minValue(MINIMUM, TOO_LOW)]}
        />
      </InputRow>
    </>
  );
}
