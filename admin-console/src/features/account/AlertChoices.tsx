import {
  ALERT_CHANNELS,
  type AlertChannel,
  BURST_WAIT_MINUTES,
  DIGEST_MINUTES_AFTER_OPENING,
  KINDS,
} from '@firstday/backend/alerts';
import type { AlertChoiceDto } from '@firstday/backend/api';
import { Box, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { useAction } from '../../ui/useAction';
import { useCan } from '../../ui/useCan';

const PATH = '/api/admin/profile/alerts';

const CHANNELS: Record<AlertChannel, string> = {
  at_once: 'Email at once',
  digest: 'Daily digest',
  console: 'Console only',
};

export function AlertChoices() {
  const { data, error, refetch } = useQuery({
    queryKey: ['alert-choices'],
    queryFn: () => api.get(PATH),
  });
  const takesCalls = useCan('edit', 'calendar-feed');
  // Every alert's mail links here.
  const isWanted = useLocation().hash === '#alerts' && data !== undefined;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isWanted) panel.current?.scrollIntoView();
  }, [isWanted]);
  return (
    <Box id="alerts" ref={panel} sx={{ scrollMarginTop: 72 }}>
      <Panel title="Alerts">
        <Typography color="textSecondary" sx={{ mb: 1.5 }}>
          Every alert shows in the console. The digest comes {DIGEST_MINUTES_AFTER_OPENING} minutes
          after opening time, if anything is still open.
          {data?.gathersBursts &&
            ` After an email, more of its kind within ${BURST_WAIT_MINUTES[0]} minutes share the next one.`}
        </Typography>
        {error && <LoadFailure error={error} retry={refetch} />}
        {data
          ? data.choices.map((one) => <Choice key={one.kind} {...one} />)
          : !error && <Placeholder />}
        <Box sx={{ pt: 1.5, borderTop: hairline }}>
          <SecondaryText>
            Always emailed at once: a change of bank details
            {takesCalls && ', and calendar invitations'}.
          </SecondaryText>
        </Box>
      </Panel>
    </Box>
  );
}

function Choice({ kind, channel: saved }: AlertChoiceDto) {
  const { name, covers } = KINDS[kind];
  const choose = useAction(
    async (channel: AlertChannel) => {
      await api.put(PATH, { body: { choices: [{ kind, channel }] } });
      return channel;
    },
    {
      failure: 'Failed to save your choice',
      success: (channel) => `${name}: ${CHANNELS[channel].toLowerCase()}`,
    },
  );
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: '8px 16px',
        py: 1.25,
        borderTop: hairline,
      }}
    >
      <Box sx={{ flex: '1 1 240px' }}>
        <Typography sx={{ fontWeight: 500 }}>{name}</Typography>
        <SecondaryText>{covers}</SecondaryText>
      </Box>
      <ToggleButtonGroup
        exclusive
        size="small"
        aria-label={name}
        value={choose.isPending ? choose.variables : saved}
      >
        {ALERT_CHANNELS.map((channel) => (
          <ToggleButton
            key={channel}
            value={channel}
            onClick={() => choose.mutate(channel)}
            sx={{ px: 1.25 }}
          >
            {CHANNELS[channel]}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </Box>
  );
}
