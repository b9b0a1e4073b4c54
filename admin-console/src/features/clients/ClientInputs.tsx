import type { ClientDto } from '@firstday/backend/api';
import { useRecordContext } from 'react-admin';
import { choicesOf } from '../../ui/choices';
import { AssigneeInput } from '../../ui/form/inputs/AssigneeInput';
import { CentsInput } from '../../ui/form/inputs/CentsInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { RoleTitleInput } from '../../ui/form/inputs/RoleTitleInput';
import { areEmails, isEmail, isFee, requiredText } from '../../ui/form/validators';
import { CLIENT_STATUS } from '../../ui/statuses';
import { useCan } from '../../ui/useCan';

export function ClientInputs() {
  // As after its contact has been erased. The rest can still be edited until there is a new one.
  const client = useRecordContext<ClientDto>();
  const hasNoEmail = client?.email === '';
  const isEmailLocked = useCan('edit', 'portal') === false && client !== undefined;
  return (
    <>
      <InputRow>
        <Input
          source="companyName"
          label="Company name"
          validate={requiredText('Company name is required')}
        />
        <Input
          source="contactName"
          label="Contact name"
          validate={requiredText('Contact name is required')}
        />
      </InputRow>
      <InputRow>
        <Input
          source="email"
          label="Email"
          type="email"
          readOnly={isEmailLocked}
          helperText={isEmailLocked && 'Ask an admin or a recruiter to change this.'}
          sx={{ '& .MuiFormHelperText-root.Mui-disabled': { color: 'text.secondary' } }}
          validate={hasNoEmail ? isEmail : [requiredText('Email is required'), isEmail]}
        />
        <Input source="phone" label="Phone" type="tel" />
      </InputRow>
      <InputRow>
        <Input source="location" label="Location" />
        <Input source="industry" label="Industry" />
      </InputRow>
      <InputRow>
        <RoleTitleInput />
        <CentsInput source="customPrice" label="Price (GST inclusive)" validate={isFee} />
      </InputRow>
      <InputRow>
        <OneOfInput source="status" label="Status" choices={choicesOf(CLIENT_STATUS)} />
        <AssigneeInput />
      </InputRow>
      <Input
        source="billingEmail"
        label="Billing email, if different"
        helperText="Put a comma between addresses, and each gets the invoices."
        slotProps={{ htmlInput: { inputMode: 'email', autoCapitalize: 'none' } }}
        validate={areEmails}
      />
    </>
  );
}
