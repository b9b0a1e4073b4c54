import type { TodayDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { CreateProposalButton } from '../clients/actions';
import { DoneButton, FollowUpTag } from '../follow-ups/FollowUp';
import { LogContactButton } from '../leads/contact';
import { feeOf } from '../proposals/format';
import { SendButton } from '../proposals/sending';
import { count, excerpt } from '../ui/format';
import { Panel } from '../ui/record/RecordPage';
import { Line } from '../ui/record/Related';
import { Tag } from '../ui/Tag';
import { PhoneLink, Quiet, When } from '../ui/text';
import { formatDate, formatDateTime } from '../ui/time';

interface Props {
  today: TodayDto;
}

const Total = ({ of }: { of: number }) => of > 0 && <Tag>{of.toLocaleString('en-AU')}</Tag>;

interface RestProps {
  shown: unknown[];
  total: number;
  resource: string;
  filter: object;
  sort: string;
}

/** Leads on to the whole list, when there is more of it than fits here. */
function Rest({ shown, total, resource, filter, sort }: RestProps) {
  if (total <= shown.length) return null;
  const query = new URLSearchParams({ filter: JSON.stringify(filter), sort, order: 'ASC' });
  return (
    <Link
      component={RouterLink}
      to={`/${resource}?${query.toString()}`}
      sx={{ display: 'block', pt: 1.5 }}
    >
      See all {total.toLocaleString('en-AU')} {resource}
    </Link>
  );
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
      {waiting.map((lead) => (
        <Line
          key={lead.id}
          resource="leads"
          id={lead.id}
          name={lead.fullName}
          detail={
            <>
              {lead.companyName}{' '}
              {lead.phone && (
                <>
                  · <PhoneLink phone={lead.phone} />
                </>
              )}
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
      ))}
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

export function Unsigned({ today: { unsigned, unsignedTotal } }: Props) {
  return (
    <Panel title="Awaiting signature" action={<Total of={unsignedTotal} />}>
      {unsignedTotal === 0 && <Quiet>No proposals are out. Create one from a client’s page.</Quiet>}
      {unsigned.map((proposal) => (
        <Line
          key={proposal.id}
          resource="proposals"
          id={proposal.id}
          name={proposal.clientName}
          detail={`${feeOf(proposal)} · ${count(proposal.tracking.proposalViews, 'view')} · expires ${formatDate(proposal.expiresAt ?? proposal.createdAt)}`}
          end={<SendButton proposal={proposal} size="small" />}
        />
      ))}
      <Rest
        shown={unsigned}
        total={unsignedTotal}
        resource="proposals"
        filter={{ status: 'sent' }}
        sort="expiresAt"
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
          end={<CreateProposalButton client={client} size="small" />}
        />
      ))}
    </Panel>
  );
}
