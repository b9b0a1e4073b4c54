import type { LeadDto } from '@firstday/backend/api';
import { ContactLinks } from '../../ui/ContactLinks';
import { RecordCard } from '../../ui/list/RecordCard';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { LEAD_SOURCE } from '../../ui/statuses';
import { StatusTag } from '../../ui/StatusTag';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { Urgency } from '../../ui/Urgency';
import { LatestNote } from '../activity/LatestNote';
import { FollowUpTag } from '../follow-ups/FollowUpTag';
import { DeliveryTag } from '../outbox/DeliveryTag';
import { LeadActions } from './LeadActions';
import { LeadStatus } from './LeadStatus';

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
        <StatusTag labels={LEAD_SOURCE} value={lead.source} />
        <FollowUpTag record={lead} />
        {lead.otherWriters.length > 0 && <Tag>{lead.otherWriters.length + 1} people</Tag>}
        {lead.isBooked && <Tag tone="progress">Call booked</Tag>}
        {lead.reminder && <DeliveryTag mail={lead.reminder} noun="Reminder" />}
      </Row>
      <LatestNote note={lead.lastNote} />
      <SecondaryText>
        {lead.assignedToName ?? 'Unassigned'} · <TimeAgo at={lead.createdAt} />
      </SecondaryText>
    </RecordCard>
  );
}
