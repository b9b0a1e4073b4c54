import type { LeadDto } from '@firstday/backend/api';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { CallsAhead } from '../bookings/CallsAhead';

export function DeleteLead({ lead, isSmall }: { lead: LeadDto; isSmall?: boolean }) {
  return (
    <DeleteButton id={lead.id} noun="Lead" name={lead.fullName} isSmall={isSmall}>
      <p>Their form submissions, calls, notes, history, alerts and mail go too.</p>
      {lead.clientCompanyId && <p>The client stays, but loses this lead’s part of its history.</p>}
      <CallsAhead leadIds={[lead.id]} />
    </DeleteButton>
  );
}
