import type { TodayDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { excerpt } from '@firstday/backend/text';
import { Box, Typography } from '@mui/material';
import { Panel } from '../../ui/record/RecordPage';
import { Line } from '../../ui/record/Related';
import { Tag } from '../../ui/Tag';
import { PhoneLink, Quiet, When } from '../../ui/text';
import { formatDateTime } from '../../ui/time';
import { ActiveRoles } from '../clients/actions';
import { DoneButton, FollowUpTag } from '../follow-ups/FollowUp';
import { LogContactButton } from '../leads/contact';
import { CreateProposalButton } from '../proposals/CreateDialog';
import { Rest, Total } from './parts';

interface Props {
  today: TodayDto;
}

export function Waiting({ today: { waiting, waitingTotal } }: Props) {
  return (
    <Panel title="Waiting for a reply" action={<Total of={waitingTotal} />}>
      {waitingTotal === 0 && (
        <Quiet>
          Nobody is waiting. New enquiries appear here, against the 4 business hours that your site
          promises.
        </Quiet>
      )}
      {waiting.map((lead) => {
        const { fullName, companyName, phone } = lead.waitingWriter ?? lead;
        return (
          <Line
            key={lead.id}
            resource="leads"
            id={lead.id}
            name={fullName}
            detail={
              <>
                {companyName}{' '}
                {phone && (
                  <>
                    · <PhoneLink phone={phone} />
                  </>
                )}
                {lead.waitingWriter && ` · from ${lead.fullName}’s address`}
                <br />
                <When at={lead.awaitingReplySince ?? lead.createdAt} /> · reply{' '}
                {lead.isOverdue ? 'was due' : 'by'} {formatDateTime(lead.replyDueAt)}
              </>
            }
            end={
              <>
                {lead.isOverdue && <Tag tone="danger">Overdue</Tag>}
                <LogContactButton lead={lead} size="small" />
              </>
            }
          />
        );
      })}
      <Rest
        shown={waiting}
        total={waitingTotal}
        resource="leads"
        filter={{ awaitingReply: true }}
        sort="awaitingReplySince"
      />
    </Panel>
  );
}

export function FollowUps({ today }: Props) {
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
      action={<Total of={today.leadFollowUpsTotal + today.clientFollowUpsTotal} />}
    >
      {due.length === 0 && (
        <Quiet>None due. Set one on any lead or client, and it appears here on the day.</Quiet>
      )}
      {due.map(({ record, resource, name }) => (
        <Line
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
      <Rest
        shown={today.leadFollowUps}
        total={today.leadFollowUpsTotal}
        resource="leads"
        {...list}
      />
      <Rest
        shown={today.clientFollowUps}
        total={today.clientFollowUpsTotal}
        resource="clients"
        {...list}
      />
    </Panel>
  );
}

export function NewClients({
  today: { newClients, newClientsTotal: total, newClientsLimit: limit },
}: Props) {
  const room =
    total < limit
      ? `Room for ${limit - total} more`
      : total === limit
        ? 'The week is full'
        : `${total - limit} over the limit`;
  return (
    <Panel
      title="New clients this week"
      action={<Tag tone={total >= limit ? 'warning' : 'neutral'}>{room}</Tag>}
    >
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          mb: newClients.length > 0 ? 1.5 : 0,
        }}
      >
        <Typography
          variant="h4"
          component="p"
          sx={{ mr: 1.5 }}
        >{`${total.toLocaleString('en-AU')} of ${limit}`}</Typography>
        {Array.from({ length: limit }, (_, place) => (
          <Box
            key={place}
            sx={{
              flex: 1,
              height: 8,
              borderRadius: 4,
              bgcolor: place < total ? colours.primaryBright : colours.line,
            }}
          />
        ))}
      </Box>
      {newClients.map((client) => (
        <Line
          key={client.id}
          resource="clients"
          id={client.id}
          name={client.companyName}
          detail={client.roleTitle ?? client.contactName}
          end={
            client.activeRoles > 0 ? (
              <ActiveRoles client={client} />
            ) : (
              <CreateProposalButton client={client} size="small" />
            )
          }
        />
      ))}
    </Panel>
  );
}
