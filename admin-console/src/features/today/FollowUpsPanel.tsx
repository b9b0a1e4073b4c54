import type { TodayDto } from '@firstday/backend/api';
import { excerpt } from '@firstday/backend/text';
import { PhoneLink } from '../../ui/PhoneLink';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { useCan } from '../../ui/useCan';
import { DoneButton } from '../follow-ups/DoneButton';
import { FollowUpTag } from '../follow-ups/FollowUpTag';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';

interface Props {
  today: TodayDto;
}

export function FollowUpsPanel({ today }: Props) {
  const hasLeads = useCan('list', 'leads');
  const due = [
    ...today.leadFollowUps.map((record) => ({ record, resource: 'leads', name: record.fullName })),
    ...today.clientFollowUps.map((record) => ({
      record,
      resource: 'clients',
      name: record.companyName,
    })),
  ].sort((a, b) => String(a.record.followUpOn).localeCompare(String(b.record.followUpOn)));
  const list = { filter: { followUpBy: today.date }, sort: 'followUpOn' };
  return (
    <Panel
      title="Follow-ups due"
      action={<TotalTag of={today.leadFollowUpsTotal + today.clientFollowUpsTotal} />}
    >
      {due.length === 0 && (
        <SecondaryText>
          None due. Set one on any {hasLeads ? 'lead or client' : 'client'}, and it appears here on
          the day.
        </SecondaryText>
      )}
      {due.map(({ record, resource, name }) => (
        <RelatedLine
          key={`${resource} ${record.id}`}
          resource={resource}
          id={record.id}
          name={name}
          detail={
            <>
              For {record.followUpOwnerName ?? record.assignedToName ?? 'anyone'} to do{' '}
              {record.phone && (
                <>
                  · <PhoneLink phone={record.phone} />
                </>
              )}
              <div>{record.lastNote && excerpt(record.lastNote)}</div>
            </>
          }
          end={
            <>
              <FollowUpTag record={record} />
              <DoneButton record={record} resource={resource} />
            </>
          }
        />
      ))}
      <SeeAllLink
        shown={today.leadFollowUps}
        total={today.leadFollowUpsTotal}
        resource="leads"
        {...list}
      />
      <SeeAllLink
        shown={today.clientFollowUps}
        total={today.clientFollowUpsTotal}
        resource="clients"
        {...list}
      />
    </Panel>
  );
}
