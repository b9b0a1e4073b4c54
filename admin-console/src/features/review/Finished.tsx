import type { JobRoleDto } from '@firstday/backend/api';
import { STAGE, type Stage, stageLabel } from '@firstday/backend/pipeline';
import { Button, Card, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { StatusTag } from '../../ui/StatusTag';
import { TurnDownDialog } from '../answers/TurnDownDialog';
import { rolePath } from '../roles/paths';
import { reviewPath } from './address';
import { Emails } from './Emails';
import type { Framed } from './frame';
import { stageAfter } from './moves';
import { type Run, tally } from './run';

/** In the order that they are suggested. */
const NEXT: [Stage, (total: number) => string][] = [
  ['to_call', (total) => `Call the ${total}`],
  ['new', (total) => `Review the ${total} still new`],
  ['screened', (total) => `Present the ${total} screened`],
];

const MAIN = { variant: 'contained', color: 'secondary' } as const;

interface Props extends Framed {
  role: JobRoleDto;
  run: Run;
  /** The totals wait for the last save. */
  isSaved: boolean;
  skipped: number[];
}

export function Finished({ frame, notices, role, run, skipped, isSaved }: Props) {
  const board = useQuery({
    queryKey: ['review-totals', role.id],
    queryFn: () => api.get('/api/admin/job-roles/{id}/board', { path: { id: role.id } }),
    enabled: isSaved,
    gcTime: 0,
  });
  const totalAt = (stage: Stage) => board.data?.find((one) => one.stage === stage)?.total ?? 0;
  const steps = NEXT.filter(([stage]) => totalAt(stage) > 0);
  const done = [...tally(run)];
  const stage = stageLabel(run.stage);
  return (
    <Page
      {...frame}
      title={run.order.length === 0 ? `Nobody is at ${stage}` : 'End of the queue'}
      subtitle={
        board.data && run.order.length > 0 && `${totalAt(run.stage) || 'None'} left at ${stage}`
      }
    >
      {notices}
      <Stack spacing={2} sx={{ maxWidth: 720 }}>
        {done.length > 0 && (
          <Row as="ul" aria-label="What you did" sx={{ gap: 2, m: 0, p: 0 }}>
            {done.map(([to, total]) => (
              <Card key={to} component="li" sx={{ flex: '1 1 130px', p: 2.25, listStyle: 'none' }}>
                <Typography variant="h1" component="div" sx={{ mb: 0.5 }}>
                  {total}
                </Typography>{' '}
                <StatusTag labels={STAGE} value={to} />
              </Card>
            ))}
          </Row>
        )}
        <Panel title="What next">
          {board.error ? (
            <LoadFailure error={board.error} retry={board.refetch} />
          ) : !board.data ? (
            <Placeholder />
          ) : (
            <Row>
              {steps.map(([one, label], nth) => (
                <Button
                  key={one}
                  component={Link}
                  to={reviewPath(role.id, { stage: one, sort: run.sort })}
                  {...(nth === 0 && MAIN)}
                >
                  {label(totalAt(one))}
                </Button>
              ))}
              {skipped.length > 0 && stageAfter(run.stage) && (
                <DialogButton
                  dialog={(close) => (
                    <TurnDownDialog ids={skipped} fromStages={[run.stage]} onClose={close} />
                  )}
                >
                  Turn down the {skipped.length} you skipped
                </DialogButton>
              )}
              <Button component={Link} to={rolePath(role.id)}>
                See the pipeline
              </Button>
            </Row>
          )}
        </Panel>
        {board.data && <Emails role={role} />}
      </Stack>
    </Page>
  );
}
