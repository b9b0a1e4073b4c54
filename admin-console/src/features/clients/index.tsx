import type { ClientDto } from '@firstday/backend/api';
import { useRecordContext } from 'react-admin';
import {
  AssigneeInput,
  CentsInput,
  Input,
  InputRow,
  isEmail,
  isFee,
  LongInput,
  needs,
  OneOfInput,
  RoleTitleInput,
} from '../../ui/form/inputs';
import { CreatePage, EditPage } from '../../ui/form/SaveForm';
import { CLIENT_STATUS } from '../../ui/statuses';
import { choicesOf } from '../../ui/Tag';
import { ClientList } from './ClientList';
import { ClientShow } from './ClientShow';

function ClientInputs() {
  // As after its contact has been erased. The rest can still be edited until there is a new one.
  const hasNoEmail = useRecordContext<ClientDto>()?.email === '';
  return (
    <>
      <InputRow>
        <Input
          source="companyName"
          label="Company name"
          validate={needs('Company name is required')}
        />
        <Input
          source="contactName"
          label="Contact name"
          validate={needs('Contact name is required')}
        />
      </InputRow>
      <InputRow>
        <Input
          source="email"
          label="Email"
          type="email"
          validate={hasNoEmail ? isEmail : [needs('Email is required'), isEmail]}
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
        type="email"
        validate={isEmail}
      />
    </>
  );
}

const ClientCreate = () => (
  <CreatePage<ClientDto>
    title="Add New Client"
    label="Create Client"
    incomplete="Please fill in all required fields"
    failure="Failed to create client"
    success={({ companyName }) => `Client ${companyName} created successfully!`}
    defaultValues={{ status: 'active' }}
  >
    <ClientInputs />
    <LongInput source="notes" label="Notes" />
  </CreatePage>
);

const ClientEdit = () => (
  <EditPage noun="client">
    <ClientInputs />
  </EditPage>
);

export const clients = {
  name: 'clients',
  list: ClientList,
  show: ClientShow,
  create: ClientCreate,
  edit: ClientEdit,
  recordRepresentation: 'companyName',
};
