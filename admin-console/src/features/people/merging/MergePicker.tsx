import type { OtherRecordDto } from '@firstday/backend/api';
import { AutocompleteInput, ReferenceInput } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { FormDialog } from '../../../ui/form/FormDialog';
import { requiredText } from '../../../ui/form/validators';
import { usePeople } from '../usePeople';

const labelOf = (one: {
  fullName?: string;
  companyName?: string;
  email?: string;
  phone?: string;
}) => [one.fullName ?? one.companyName, one.email ?? one.phone].filter(Boolean).join(' · ');

export function MergePicker({ id, onClose }: { id: number; onClose: () => void }) {
  const { resource, noun } = usePeople();
  const navigate = useNavigate();
  return (
    <FormDialog<OtherRecordDto>
      title={`Merge with another ${noun}`}
      isRoomy
      label="Compare"
      failure="Failed to compare"
      submit={({ otherId }) => Promise.resolve(navigate(`/${resource}/${id}/merge/${otherId}`))}
      onClose={onClose}
    >
      <ReferenceInput source="otherId" reference={resource}>
        <AutocompleteInput
          label={`The other ${noun}`}
          helperText={false}
          optionText={labelOf}
          getOptionDisabled={(one: { id: number }) => one.id === id}
          validate={requiredText(`Choose a ${noun}`)}
        />
      </ReferenceInput>
    </FormDialog>
  );
}
