import type { LeadDto } from '@firstday/backend/api';
import { RecordCard } from '../../ui/list/RecordCard';
import { Row } from '../../ui/Row';
import { LEAD_SOURCE, Urgency } from '../../ui/statuses';
import { StatusTag, Tag } from '../../ui/Tag';
import { ContactLinks, Quiet, When } from '../../ui/text';
import { NotesButton } from '../activity/History';
import { LatestNote } from '../activity/LatestNote';
import { FollowUpTag } from '../follow-ups/FollowUp';
import { DeliveryTag } from '../outbox/delivery';
import { DeleteLead, LeadStatus } from './actions';
import { RemindButton } from './contact';

export function LeadActions({ lead }: { lead: LeadDto }) {
  return (
    <>
      <NotesButton type="lead" id={lead.id} name={lead.fullName} label="Notes" />
      <RemindButton lead={lead} size="small" variant="text" />
      <DeleteLead lead={lead} isSmall />
    </>
  );
}

export function LeadCard({ lead }: { lead: LeadDto }) {
  return (
    <RecordCard
      name={lead.fullName}
      detail={lead.companyName}
      status={<LeadStatus lead={lead} />}
      actions={<LeadActions lead={lead} />}
    >
      <ContactLinks {...lead} />
      <Row sx={{ gap: 0.5 }}>
        <Urgency score={lead.urgencyScore} />
        <StatusTag looks={LEAD_SOURCE} value={lead.source} />
        <FollowUpTag record={lead} />
        {lead.otherWriters.length > 0 && <Tag>{lead.otherWriters.length + 1} people</Tag>}
        {lead.isBooked && <Tag tone="progress">Call booked</Tag>}
        {lead.reminder && <DeliveryTag mail={lead.reminder} noun="Reminder" />}
      </Row>
      <LatestNote note={lead.lastNote} />
      <Quiet>
        {lead.assignedToName ?? 'Unassigned'} · <When at={lead.createdAt} />
      </Quiet>
    </RecordCard>
  );
}
