import type { ChangeEvent } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useRecords } from '../../api/records';
import { ChoiceInput } from '../../ui/form/inputs/ChoiceInput';
import { feeOf, numberOf } from './format';

/** Left out for a client with no roles. */
export function JobRoleInput() {
  const { setValue } = useFormContext();
  const clientCompanyId = useWatch({ name: 'clientCompanyId' }) as number | null | undefined;
  const { data: roles = [] } = useRecords(
    'roles',
    {
      filter: { clientCompanyId },
      pagination: { page: 1, perPage: 100 },
      sort: { field: 'createdAt', order: 'DESC' },
    },
    { enabled: Boolean(clientCompanyId) },
  );
  const jobRoleId = useWatch({ name: 'jobRoleId' }) as number | null | undefined;
  const ownId = useWatch({ name: 'id' }) as number | undefined;
  const rival = useRecords(
    'proposals',
    { filter: { jobRoleId, status: ['sent', 'signed'] } },
    { enabled: Boolean(jobRoleId) },
  ).data?.find((one) => one.jobRoleId === jobRoleId && one.id !== ownId);
  if (!clientCompanyId || roles.length === 0) return null;
  return (
    <ChoiceInput
      source="jobRoleId"
      label="For an existing job role"
      emptyText="None: open a new role"
      helperText={
        rival
          ? `${numberOf(rival)} for this role is already ${rival.status}, at ${feeOf(rival)}. Whichever is signed last sets the fee.`
          : 'With none, signing opens a new role.'
      }
      choices={roles.map(({ id, title, location }) => ({ id, name: `${title}, ${location}` }))}
      onChange={(event: unknown) => {
        const { value } = (event as ChangeEvent<HTMLInputElement>).target;
        const role = roles.find(({ id }) => id === Number(value));
        if (role) setValue('roleTitle', role.title, { shouldDirty: true });
      }}
    />
  );
}
