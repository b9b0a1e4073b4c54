import type { LeadDto } from '@firstday/backend/api';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { LEAD_STATUS } from '../../ui/statuses';
import { Tag } from '../../ui/Tag';
import { useAfterConversion } from './conversion';

export function LeadStatus({ lead }: { lead: LeadDto }) {
  const afterConversion = useAfterConversion();
  const edit = useRecordEdit(
    lead,
    {
      failure: 'Failed to update lead status',
      success: ({ fullName, status }) => `${fullName} moved to ${LEAD_STATUS[status][0]}`,
      onDone({ status, clientCompanyId }) {
        if (status === 'client' && clientCompanyId) void afterConversion(lead, clientCompanyId);
      },
    },
    'leads',
  );
  if (lead.setAsideAt && lead.status === 'new') return <Tag tone="warning">Set aside</Tag>;
  return (
    <StatusSelect
      labels={LEAD_STATUS}
      value={lead.status}
      of={lead.fullName}
      isBusy={edit.isPending}
      onChange={(status) => edit.mutate({ status })}
    />
  );
}
