import type { ConversationDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { ResourceContextProvider } from 'react-admin';
import { api } from '../../../api/http';
import { AssigneeChoice } from '../../../ui/record/AssigneeSelect';
import { useAction } from '../../../ui/useAction';
import { ABOUT_RESOURCES } from '../queries';

/** Offers those who may open the record that it is on. */
export function ConversationAssignee({ conversation }: { conversation: ConversationDto }) {
  const { id, about } = conversation;
  const edit = useAction(
    (body: { assignedTo: number | null }) =>
      api.put('/api/admin/conversations/{id}', { path: { id }, body }),
    {
      failure: 'Failed to assign',
      success: ({ assignedToName }) => `Assigned to ${assignedToName ?? 'nobody'}`,
    },
  );
  return (
    <ResourceContextProvider value={ABOUT_RESOURCES[about?.type ?? 'lead']}>
      <Box sx={{ maxWidth: 150, fontSize: '0.8125rem' }}>
        <AssigneeChoice record={conversation} edit={edit} label="Who answers" />
      </Box>
    </ResourceContextProvider>
  );
}
