import type { JobRoleDto } from '@firstday/backend/api';
import { stageLabel } from '@firstday/backend/pipeline';
import type { ButtonProps } from '@mui/material';
import { AutocompleteInput, ReferenceInput } from 'react-admin';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { requiredText } from '../../ui/form/validators';
import { useToast } from '../../ui/useToast';

const titleAndClient = ({ title, clientCompany }: JobRoleDto) =>
  `${title} at ${clientCompany.companyName}`;

interface AddToRoleProps extends Pick<ButtonProps, 'variant'> {
  /** Their id, or how to get one for someone who has no record yet. */
  candidateId: number | (() => Promise<number>);
  source?: 'pool' | 'email';
  intro?: string;
}

export function AddToRole({
  candidateId,
  source,
  intro = 'They join its pipeline.',
  variant = 'text',
}: AddToRoleProps) {
  const toast = useToast();
  const dialog = (close: () => void) => (
    <FormDialog<{ jobRoleId: number }>
      title="Add to a role"
      intro={`${intro} Neither they nor the client is told.`}
      label="Add"
      failure="Failed to add them to the role"
      submit={async ({ jobRoleId }) => {
        const id = typeof candidateId === 'number' ? candidateId : await candidateId();
        const added = await api.post('/api/admin/applications', {
          body: { candidateId: id, jobRoleId, source },
        });
        toast.success(`${added.fullName} is in ${stageLabel(added.stage)} for ${added.roleTitle}`);
        close();
      }}
      onClose={close}
    >
      <ReferenceInput
        source="jobRoleId"
        reference="roles"
        filter={{ status: ['active', 'paused'] }}
      >
        <AutocompleteInput
          label="Role"
          helperText={false}
          optionText={titleAndClient}
          validate={requiredText('Choose a role')}
        />
      </ReferenceInput>
    </FormDialog>
  );
  return (
    <DialogButton size="small" variant={variant} dialog={dialog}>
      Add to a role
    </DialogButton>
  );
}
