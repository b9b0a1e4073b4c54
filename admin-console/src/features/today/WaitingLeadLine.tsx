import type { WaitingLeadDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { calleeOf } from '../../ui/callee';
import { PhoneLink } from '../../ui/PhoneLink';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { TimeAgo } from '../../ui/TimeAgo';
import { LogCallButton } from '../calls/LogCallButton';
import { WriteButton } from '../conversations/WriteButton';
import { AskedFor } from './AskedFor';
import { Owner } from './Owner';
import { TakeButton } from './TakeButton';

export function WaitingLeadLine({ lead, canTake }: { lead: WaitingLeadDto; canTake: boolean }) {
  const { fullName, companyName, phone } = lead.waitingWriter ?? lead;
  const callee = calleeOf('lead', { id: lead.id, fullName, phone });
  return (
    <RelatedLine
      resource="leads"
      id={lead.id}
      name={fullName}
      detail={
        <>
          {companyName}{' '}
          {phone && (
            <>
              · <PhoneLink phone={phone} callee={callee} />
            </>
          )}
          {lead.waitingWriter && ` · from ${lead.fullName}’s address`}
          {!canTake && <Owner name={lead.assignedToName} />}
          <AskedFor asked={lead.askedFor} />
          <Box>
            {lead.isOverdue && <Tag tone="danger">Overdue</Tag>}{' '}
            <TimeAgo at={lead.awaitingReplySince ?? lead.createdAt} /> ·{' '}
            {lead.isOverdue ? 'due' : 'reply by'} {formatDateTime(lead.replyDueAt)}
          </Box>
        </>
      }
      end={
        <>
          {canTake && <TakeButton lead={lead} />}
          <WriteButton target={{ type: 'lead', id: lead.id }} size="small" />
          <LogCallButton callee={callee} size="small" />
        </>
      }
    />
  );
}
