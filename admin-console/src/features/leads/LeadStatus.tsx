import type { LeadDto } from '@firstday/backend/api';
import { MenuItem } from '@mui/material';
import { use } from 'react';
import { MoreMenu } from '../../ui/MoreMenu';
import { InPanel } from '../../ui/panel/usePanel';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { LEAD_STATUS } from '../../ui/statuses';
import { Tag } from '../../ui/Tag';
import { useAfterConversion } from './conversion';

/** The panel's menu has the way forward. The ways out are in a menu beside it. */
const FORWARD: LeadDto['status'][] = ['new', 'contacted', 'booked', 'call_done', 'client'];
const OUT = ['not_ready', 'closed', 'dnq'] as const;

export function LeadStatus({ lead }: { lead: LeadDto }) {
  const afterConversion = useAfterConversion();
  const isInPanel = use(InPanel) !== undefined;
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
    <>
      <StatusSelect
        offered={isInPanel ? FORWARD : undefined}
        labels={LEAD_STATUS}
        value={lead.status}
        of={lead.fullName}
        isBusy={edit.isPending}
        onChange={(status) => edit.mutate({ status })}
      />
      {isInPanel && (
        <MoreMenu label="Other statuses" size="small" variant="text">
          {OUT.filter((status) => status !== lead.status).map((status) => (
            <MenuItem key={status} onClick={() => edit.mutate({ status })}>
              Move to {LEAD_STATUS[status][0]}
            </MenuItem>
          ))}
        </MoreMenu>
      )}
    </>
  );
}
