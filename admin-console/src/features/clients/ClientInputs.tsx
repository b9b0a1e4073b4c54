import { choicesOf } from '../../ui/choices';
import { AssigneeInput } from '../../ui/form/inputs/AssigneeInput';
import { CentsInput } from '../../ui/form/inputs/CentsInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { RoleTitleInput } from '../../ui/form/inputs/RoleTitleInput';
import { areEmails, isFee, requiredText } from '../../ui/form/validators';
import { CLIENT_STATUS } from '../../ui/statuses';
import { ClientEmailInput } from './ClientEmailInput';

/** For the form, and for editing in place. */
export const CLIENT_INPUTS = {
  companyName: (
    <Input
      source="companyName"
      label="Company name"
      validate={requiredText('Company name is required')}
    />
  ),
  contactName: (
    <Input
      source="contactName"
      label="Contact name"
      validate={requiredText('Contact name is required')}
    />
  ),
  phone: <Input source="phone" label="Phone" type="tel" />,
  location: <Input source="location" label="Location" />,
  industry: <Input source="industry" label="Industry" />,
  customPrice: <CentsInput source="customPrice" label="Price (GST inclusive)" validate={isFee} />,
  billingEmail: (
    <Input
      source="billingEmail"
      label="Billing email, if different"
      helperText="Put a comma between addresses, and each gets the invoices."
      slotProps={{ htmlInput: { inputMode: 'email', autoCapitalize: 'none' } }}
      validate={areEmails}
    />
  ),
  legalName: (
    <Input
      source="legalName"
      label="Legal name, if different"
      helperText="Proposals and invoices name it."
    />
  ),
  abn: <Input source="abn" label="ABN" slotProps={{ htmlInput: { inputMode: 'numeric' } }} />,
  purchaseOrder: (
    <Input
      source="purchaseOrder"
      label="Purchase-order number"
      helperText="Printed on each new invoice, until you change it."
    />
  ),
  email: <ClientEmailInput />,
  roleTitle: <RoleTitleInput />,
};

export function ClientInputs() {
  return (
    <>
      <InputRow>
        {CLIENT_INPUTS.companyName}
        {CLIENT_INPUTS.contactName}
      </InputRow>
      <InputRow>
        {CLIENT_INPUTS.email}
        {CLIENT_INPUTS.phone}
      </InputRow>
      <InputRow>
        {CLIENT_INPUTS.location}
        {CLIENT_INPUTS.industry}
      </InputRow>
      <InputRow>
        {CLIENT_INPUTS.roleTitle}
        {CLIENT_INPUTS.customPrice}
      </InputRow>
      <InputRow>
        <OneOfInput source="status" label="Status" choices={choicesOf(CLIENT_STATUS)} />
        <AssigneeInput />
      </InputRow>
      <InputRow>
        {CLIENT_INPUTS.legalName}
        {CLIENT_INPUTS.abn}
      </InputRow>
      <InputRow>
        {CLIENT_INPUTS.billingEmail}
        {CLIENT_INPUTS.purchaseOrder}
      </InputRow>
    </>
  );
}
