import type { WebhookDeliveryDto } from '@firstday/backend/api';
import type { Tone } from '@firstday/backend/brand';
import { count } from '@firstday/backend/text';
import { Box, ButtonBase } from '@mui/material';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { DeliveryDetails } from './DeliveryDetails';

function standingOf({ status, attempts }: WebhookDeliveryDto): [string, Tone] {
  if (status === 'delivered') return ['Delivered', 'success'];
  if (status === 'failed') return ['Failed', 'danger'];
  return attempts.at(-1)?.error ? ['Retrying', 'warning'] : ['Waiting', 'neutral'];
}

function outcomeOf({ attempts }: WebhookDeliveryDto) {
  const last = attempts.at(-1);
  if (!last) return 'Not tried yet';
  const tries =
    attempts.length > 1
      ? count(attempts.length, 'attempt')
      : `${last.milliseconds.toLocaleString('en-AU')} ms`;
  return `${last.statusCode ?? 'No answer'} · ${tries}`;
}

export function DeliveryLine({
  delivery,
  isActive,
}: {
  delivery: WebhookDeliveryDto;
  isActive: boolean;
}) {
  const [isOpen, setOpen] = useState(false);
  const [label, tone] = standingOf(delivery);
  return (
    <Box component="li" sx={{ '& + &': { borderTop: hairline } }}>
      <ButtonBase
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        sx={{
          gap: 1,
          width: '100%',
          px: 2,
          py: 1.25,
          typography: 'body2',
          textAlign: 'left',
          ':hover': { bgcolor: 'action.hover' },
          '&:focus-visible': { outlineOffset: -2 },
        }}
      >
        {isOpen ? <ChevronDown /> : <ChevronRight />}
        <Box
          component="span"
          sx={{
            display: 'flex',
            flex: 1,
            flexWrap: 'wrap',
            alignItems: 'baseline',
            columnGap: 2,
            minWidth: 0,
          }}
        >
          <Box component="code" sx={{ flex: '1 1 200px' }}>
            {delivery.type}
          </Box>{' '}
          <Box component="span" sx={{ color: 'text.secondary' }}>
            {outcomeOf(delivery)} · <TimeAgo at={delivery.createdAt} />
          </Box>
        </Box>{' '}
        <Box component="span" sx={{ flex: 'none', minWidth: 76, textAlign: 'right' }}>
          <Tag tone={tone}>{label}</Tag>
        </Box>
      </ButtonBase>
      {isOpen && <DeliveryDetails delivery={delivery} isActive={isActive} />}
    </Box>
  );
}
