import { AutocompleteInput, ReferenceInput } from 'react-admin';
import { requiredText } from '../validators';

export function ClientInput({
  onChange,
  isOptional,
}: {
  onChange?: (id: number | '' | null) => void;
  isOptional?: boolean;
}) {
  return (
    <ReferenceInput
      source="clientCompanyId"
      reference="clients"
      sort={{ field: 'companyName', order: 'ASC' }}
    >
      <AutocompleteInput
        label="Client"
        helperText={false}
        onChange={onChange}
        validate={isOptional ? undefined : requiredText('Choose a client')}
      />
    </ReferenceInput>
  );
}
