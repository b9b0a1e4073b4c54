import type { ClientDto } from '@firstday/backend/api';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { CLIENT_STATUS } from '../../ui/statuses';

interface ClientProps {
  client: ClientDto;
}

export const STATUS_CHANGE = {
  failure: 'Failed to update client status',
  success: ({ companyName, status }: ClientDto) => `${companyName} is now ${status}`,
};

export function ClientStatus({ client }: ClientProps) {
  const edit = useRecordEdit(client, STATUS_CHANGE);
  return (
    <StatusSelect
      labels={CLIENT_STATUS}
      value={client.status}
      of={client.companyName}
      isBusy={edit.isPending}
      onChange={(status) => edit.mutate({ status })}
    />
  );
}
