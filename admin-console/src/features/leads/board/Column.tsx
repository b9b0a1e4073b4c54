import type { LeadDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { useInfiniteRecords } from '../../../api/records';
import { BoardColumn } from '../../../ui/board/BoardColumn';
import { cardsOf } from '../../../ui/board/useMoving';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Passages } from '../../../ui/list/Passages';
import { usePanelOrder } from '../../../ui/panel/orders';
import { StatusSelect } from '../../../ui/record/StatusSelect';
import { RecordLink } from '../../../ui/RecordLink';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { LEAD_STATUS } from '../../../ui/statuses';
import { StatusTag } from '../../../ui/StatusTag';
import { TagList } from '../../../ui/tags/TagList';
import { TimeAgo } from '../../../ui/TimeAgo';
import { Urgency } from '../../../ui/Urgency';
import { FollowUpTag } from '../../follow-ups/FollowUpTag';

interface ColumnProps {
  status: LeadDto['status'];
  filter: object;
  moving: LeadDto[];
  onMove: (lead: LeadDto, status: LeadDto['status']) => unknown;
}

export function Column({ status, filter, moving, onMove }: ColumnProps) {
  const { data, total, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } =
    useInfiniteRecords('leads', {
      filter: { ...filter, status },
      sort: { field: 'createdAt', order: 'DESC' },
      pagination: { page: 1, perPage: 20 },
    });
  const loaded = data?.pages.flatMap((page) => page.data) ?? [];
  const cards = cardsOf(loaded, moving, (lead) => lead.status === status);
  usePanelOrder('leads', cards, { total, turn: () => fetchNextPage() });
  return (
    <BoardColumn
      id={status}
      label={LEAD_STATUS[status][0]}
      heading={
        <>
          <StatusTag labels={LEAD_STATUS} value={status} /> {total?.toLocaleString('en-AU')}
        </>
      }
      notice={error && <LoadFailure error={error} retry={refetch} />}
      cards={cards}
      card={(lead) => <Summary lead={lead} isBusy={moving.includes(lead)} onMove={onMove} />}
      end={
        hasNextPage && (
          <Button
            fullWidth
            size="small"
            disabled={isFetchingNextPage}
            onClick={() => void fetchNextPage()}
          >
            Show more
          </Button>
        )
      }
    />
  );
}

interface SummaryProps extends Pick<ColumnProps, 'onMove'> {
  lead: LeadDto;
  isBusy: boolean;
}

function Summary({ lead, isBusy, onMove }: SummaryProps) {
  return (
    <>
      <RecordLink resource="leads" id={lead.id} opensPanel>
        {lead.fullName}
      </RecordLink>
      <SecondaryText>{lead.companyName}</SecondaryText>
      <Passages of={lead.passages} />
      <Row sx={{ gap: 0.5, my: 1 }}>
        <StatusSelect
          labels={LEAD_STATUS}
          value={lead.status}
          of={lead.fullName}
          isBusy={isBusy}
          onChange={(status) => onMove(lead, status)}
        />
        <Urgency score={lead.urgencyScore} />
        <FollowUpTag record={lead} />
        <TagList tags={lead.tags} atMost={3} />
      </Row>
      <SecondaryText>
        {lead.assignedToName?.split(' ')[0] ?? 'Unassigned'} · <TimeAgo at={lead.createdAt} />
      </SecondaryText>
    </>
  );
}
