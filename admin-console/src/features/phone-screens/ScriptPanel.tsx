import type { JobRoleDto } from '@firstday/backend/api';
import { Box, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';

const ScriptDialog = dialogOnDemand(async () => (await import('./ScriptDialog')).ScriptDialog);

export function ScriptPanel({ role: { id } }: { role: Pick<JobRoleDto, 'id'> }) {
  const {
    data: script,
    error,
    refetch,
  } = useQuery({
    queryKey: ['phone-script', id],
    queryFn: () => api.get('/api/admin/job-roles/{id}/phone-script', { path: { id } }),
  });
  const edit = script && (
    <DialogButton
      size="small"
      aria-label="Edit the phone script"
      dialog={(close) => <ScriptDialog roleId={id} script={script} onClose={close} />}
    >
      <Pencil /> Edit
    </DialogButton>
  );
  return (
    <Panel title="Phone script" action={edit}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {!script && !error && <Placeholder />}
      {script && (
        <Stack spacing={1.5}>
          {script.opening && (
            <Typography sx={{ whiteSpace: 'pre-line' }}>{script.opening}</Typography>
          )}
          {script.questions.length > 0 && (
            <Typography component="ol" sx={{ pl: 2.5 }}>
              {script.questions.map((question) => (
                <li key={question}>{question}</li>
              ))}
            </Typography>
          )}
          {script.criteria.length > 0 && (
            <Row sx={{ gap: 0.75 }}>
              <Box component="span" sx={{ typography: 'body2', color: 'text.secondary' }}>
                Scorecard
              </Box>
              {script.criteria.map((criterion) => (
                <Tag key={criterion}>{criterion}</Tag>
              ))}
            </Row>
          )}
          <SecondaryText>
            {script.isDefault && 'This is the standard script. '}Every screen also covers results,
            pay, notice and availability.
          </SecondaryText>
        </Stack>
      )}
    </Panel>
  );
}
