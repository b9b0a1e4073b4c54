import type { LeadDto } from '@firstday/backend/api';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { LEAD_STATUS } from '../../ui/statuses';
import { CallsAhead } from '../bookings/CallsAhead';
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
  return (
    <StatusSelect
      looks={LEAD_STATUS}
      value={lead.status}
      of={lead.fullName}
      isBusy={edit.isPending}
      onChange={(status) => edit.mutate({ status })}
    />
  );
}

export function DeleteLead({ lead, isSmall }: { lead: LeadDto; isSmall?: boolean }) {
  return (
    <DeleteButton id={lead.id} noun="Lead" name={lead.fullName} isSmall={isSmall}>
      <p>
        Their form submissions, calls, notes, history, alerts and mail go too. This cannot be
        undone.
      </p>
      {lead.clientCompanyId && <p>The client stays, but loses this lead’s part of its history.</p>}
      <CallsAhead leadIds={[lead.id]} />
    </DeleteButton>
  );
}
