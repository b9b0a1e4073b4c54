import type { LeadDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Draggable, type DraggableProvided, Droppable } from '@hello-pangea/dnd';
import { Box, Button, Card, Typography } from '@mui/material';
import { useEffect } from 'react';
import { useInfiniteRecords } from '../../../api/records';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Passages } from '../../../ui/list/Passages';
import { StatusSelect } from '../../../ui/record/StatusSelect';
import { RecordLink } from '../../../ui/RecordLink';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { LEAD_STATUS } from '../../../ui/statuses';
import { StatusTag } from '../../../ui/StatusTag';
import { TimeAgo } from '../../../ui/TimeAgo';
import { Urgency } from '../../../ui/Urgency';
import { FollowUpTag } from '../../follow-ups/FollowUpTag';
import { cardsOf } from './useMoves';

interface ColumnProps {
  status: LeadDto['status'];
  filter: object;
  moving: LeadDto[];
  onMove: (lead: LeadDto, status: LeadDto['status']) => unknown;
  onShow: (lead: LeadDto) => void;
}

export function Column({ status, filter, moving, onMove, onShow }: ColumnProps) {
  const { data, total, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } =
    useInfiniteRecords('leads', {
      filter: { ...filter, status },
      sort: { field: 'createdAt', order: 'DESC' },
      pagination: { page: 1, perPage: 20 },
    });
  const cards = cardsOf(status, data?.pages.flatMap((page) => page.data) ?? [], moving);
  useEffect(() => cards.forEach(onShow));

  return (
    <Box
      component="section"
      aria-label={LEAD_STATUS[status][0]}
      sx={{
        display: 'flex',
        flexDirection: 'column',
        flex: '0 0 212px',
        minWidth: 0,
        p: 0.75,
        borderRadius: 1.5,
        bgcolor: colours.sand,
      }}
    >
      <Typography
        variant="h2"
        sx={{ display: 'flex', alignItems: 'center', gap: 1, p: 0.5, pb: 1 }}
      >
        <StatusTag labels={LEAD_STATUS} value={status} /> {total?.toLocaleString('en-AU')}
      </Typography>
      {error && <LoadFailure error={error} retry={refetch} />}
      <Droppable droppableId={status}>
        {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
          <Box
            ref={innerRef}
            {...droppableProps}
            sx={{
              flex: 1,
              minHeight: 320,
              borderRadius: 1,
              bgcolor: isDraggingOver ? colours.line : undefined,
            }}
          >
            {cards.map((lead, index) => {
              const isBusy = moving.includes(lead);
              return (
                <Draggable key={lead.id} draggableId={String(lead.id)} index={index}>
                  {(provided) => (
                    <BoardCard lead={lead} provided={provided} isBusy={isBusy} onMove={onMove} />
                  )}
                </Draggable>
              );
            })}
            {placeholder}
            {hasNextPage && (
              <Button
                fullWidth
                size="small"
                disabled={isFetchingNextPage}
                onClick={() => void fetchNextPage()}
              >
                Show more
              </Button>
            )}
          </Box>
        )}
      </Droppable>
    </Box>
  );
}

interface BoardCardProps extends Pick<ColumnProps, 'onMove'> {
  lead: LeadDto;
  provided: DraggableProvided;
  isBusy: boolean;
}

function BoardCard({
  lead,
  provided: { innerRef, draggableProps, dragHandleProps },
  isBusy,
  onMove,
}: BoardCardProps) {
  return (
    <Card
      ref={innerRef}
      {...draggableProps}
      component="article"
      aria-label={lead.fullName}
      sx={{ position: 'relative', mb: 0.75, p: 1.25, '& a, & button': { position: 'relative' } }}
    >
      {/* The handle lies under the link and the menu, as one control must not hold another. */}
      <Box
        {...dragHandleProps}
        aria-label={`Move ${lead.fullName}`}
        sx={{
          position: 'absolute',
          inset: 0,
          borderRadius: 'inherit',
          ':focus-visible': { outlineOffset: -2 },
        }}
      />
      <RecordLink resource="leads" id={lead.id}>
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
      </Row>
      <SecondaryText>
        {lead.assignedToName?.split(' ')[0] ?? 'Unassigned'} · <TimeAgo at={lead.createdAt} />
      </SecondaryText>
    </Card>
  );
}
