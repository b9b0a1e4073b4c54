import type { ClientDto } from '@firstday/backend/api';
import { useRecordContext } from 'react-admin';
import { Input } from '../../ui/form/inputs/Input';
import { isEmail, requiredText } from '../../ui/form/validators';
import { useCan } from '../../ui/useCan';

export function ClientEmailInput() {
  // As after its contact has been erased. The rest can still be edited until there is a new one.
  const client = useRecordContext<ClientDto>();
  const hasNoEmail = client?.email === '';
  const isEmailLocked = !useCan('edit', 'portal') && client !== undefined;
  return (
    <Input
      source="email"
      label="Email"
      type="email"
      readOnly={isEmailLocked}
      helperText={isEmailLocked && 'Ask an admin or a recruiter to change this.'}
      sx={{ '& .MuiFormHelperText-root.Mui-disabled': { color: 'text.secondary' } }}
      validate={hasNoEmail ? isEmail : [requiredText('Email is required'), isEmail]}
    />
  );
}
