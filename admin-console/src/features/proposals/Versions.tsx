import type { ProposalDto } from '@firstday/backend/api';
import { tones } from '@firstday/backend/brand';
import { Box, NativeSelect, OutlinedInput, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDate } from '../../ui/time';

const MARKS = { kept: 'span', removed: 'del', added: 'ins' } as const;

/** Compares any two versions, starting with the latest and the one before. */
export function Versions({ proposal: { id, version } }: { proposal: ProposalDto }) {
  const [from, setFrom] = useState(version - 1);
  const [to, setTo] = useState(version);
  const versions = useQuery({
    queryKey: ['proposal-versions', id],
    queryFn: () => api.get('/api/proposals/{id}/versions', { path: { id } }),
  });
  const compared = useQuery({
    queryKey: ['proposal-versions', id, from, to],
    queryFn: () =>
      api.get('/api/proposals/{id}/versions/{from}/compare/{to}', { path: { id, from, to } }),
  });
  const failed = [versions, compared].find(({ error }) => error);

  const choice = (label: string, value: number, choose: (value: number) => void) => (
    <NativeSelect
      input={<OutlinedInput size="small" sx={{ flex: '1 1 200px', minWidth: 0 }} />}
      inputProps={{ 'aria-label': label }}
      value={value}
      onChange={(event) => choose(Number(event.target.value))}
    >
      {versions.data?.map(({ versionNumber, createdAt, createdBy, status }) => (
        <option key={versionNumber} value={versionNumber}>
          {`Version ${versionNumber} (${status}), ${formatDate(createdAt)}, ${createdBy ?? ''}`}
        </option>
      ))}
    </NativeSelect>
  );

  return (
    <Panel title="Compare versions">
      <Stack
        spacing={2}
        sx={{
          del: { bgcolor: tones.danger.fill, color: tones.danger.ink },
          ins: { bgcolor: tones.success.fill, color: tones.success.ink },
          'del + ins': { ml: 0.75 },
        }}
      >
        <Row>
          {choice('Earlier version', from, setFrom)} to {choice('Later version', to, setTo)}
        </Row>
        {failed && <LoadFailure error={failed.error} retry={failed.refetch} />}
        {compared.data?.length === 0 && <SecondaryText>The wording is the same.</SecondaryText>}
        <Box>
          <Facts
            facts={(compared.data ?? []).map(({ label, passages }) => [
              label,
              passages.map(({ text, change }, index) => {
                const Mark = MARKS[change];
                return <Mark key={index}>{text}</Mark>;
              }),
            ])}
          />
        </Box>
      </Stack>
    </Panel>
  );
}
