import type { TodayDto } from '@firstday/backend/api';
import { calleeOf } from '../../ui/callee';
import { PhoneLink } from '../../ui/PhoneLink';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { TimeAgo } from '../../ui/TimeAgo';
import { LogCallButton } from '../calls/LogCallButton';
import { WriteButton } from '../conversations/WriteButton';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';

interface Props {
  today: TodayDto;
}

export function WaitingLeadsPanel({ today: { waiting, waitingTotal } }: Props) {
  return (
    <Panel title="Waiting for a reply" action={<TotalTag of={waitingTotal} />}>
      {waitingTotal === 0 && (
        <SecondaryText>
          Nobody is waiting. New enquiries appear here, against the 4 business hours that your site
          promises.
        </SecondaryText>
      )}
      {waiting.map((lead) => {
        const { fullName, companyName, phone } = lead.waitingWriter ?? lead;
        const callee = calleeOf('lead', { id: lead.id, fullName, phone });
        return (
          <RelatedLine
            key={lead.id}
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
                <br />
                <TimeAgo at={lead.awaitingReplySince ?? lead.createdAt} /> · reply{' '}
                {lead.isOverdue ? 'was due' : 'by'} {formatDateTime(lead.replyDueAt)}
              </>
            }
            end={
              <>
                {lead.isOverdue && <Tag tone="danger">Overdue</Tag>}
                <WriteButton target={{ type: 'lead', id: lead.id }} size="small" />
                <LogCallButton callee={callee} size="small" />
              </>
            }
          />
        );
      })}
      <SeeAllLink
        shown={waiting}
        total={waitingTotal}
        resource="leads"
        filter={{ awaitingReply: true }}
        sort="awaitingReplySince"
      />
    </Panel>
  );
}
