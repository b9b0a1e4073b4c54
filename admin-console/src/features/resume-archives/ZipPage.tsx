import type { ArchiveDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { FileDown } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { api, statusOf } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { StatusTag } from '../../ui/StatusTag';
import { useAction } from '../../ui/useAction';
import { Working } from '../../ui/Working';
import { Outcome } from '../people/importing/Outcome';
import { Preview, type Rows } from './Preview';
import { Report } from './Report';
import { filesIn, ZIP_STATUS, ZIPS_PATH } from './zips';

const BACK = { to: ZIPS_PATH, label: 'Zips of resumes' };

export function ZipPage() {
  const { zipId = '' } = useParams();
  const [rows, setRows] = useState<Rows>();
  const {
    data: zip,
    error,
    refetch,
  } = useQuery({
    queryKey: ['zips', 'getOne', zipId],
    queryFn: () => api.get('/api/admin/resume-archives/{id}', { path: { id: Number(zipId) } }),
    // While it is held too, as a colleague may import or discard it.
    refetchInterval: ({ state }) => state.data?.status !== 'done' && !state.error && 2_000,
  });
  if (statusOf(error) === 404)
    return (
      <Page title={zip?.name ?? 'Zip of resumes'} back={BACK}>
        <Notice severity="info">
          This zip has been discarded or stopped, or has expired. Anything that was imported from it
          stays.
        </Notice>
      </Page>
    );
  const failure = error && <LoadFailure error={error} retry={refetch} />;
  if (!zip)
    return failure ? (
      <Page title="Zip of resumes" back={BACK}>
        {failure}
      </Page>
    ) : (
      <Placeholder />
    );

  const { id, name, status, counts } = zip;
  const actions = (
    <>
      {status !== 'ready' && (
        <Button href={`/api/admin/resume-archives/${id}/report`} download>
          <FileDown /> Download the report
        </Button>
      )}
      {status !== 'done' && (
        <DialogButton dialog={(close) => <Discard zip={zip} onClose={close} />}>
          {status === 'ready' ? 'Discard' : 'Stop'}
        </DialogButton>
      )}
    </>
  );
  const total = filesIn(zip) - counts.ignored - counts.skipped;
  const done = total - counts.pending;
  return (
    <Page
      title={name}
      badge={<StatusTag labels={ZIP_STATUS} value={status} />}
      subtitle={count(filesIn(zip), 'file') + (status === 'ready' ? ', held for a day' : '')}
      back={BACK}
      actions={actions}
    >
      <Stack spacing={2}>
        {failure}
        {status === 'ready' && <Preview zip={zip} onRows={setRows} />}
        {status === 'importing' && (
          <Working
            label="Reading the resumes. You can leave this page, and it will carry on."
            percent={(100 * done) / total}
          />
        )}
        {counts.to_confirm > 0 && (
          <Notice
            severity="warning"
            action={
              <Button size="small" component={Link} to="/candidates/resumes">
                Confirm
              </Button>
            }
          >
            {count(counts.to_confirm, 'file needs', 'files need')} you to say whose{' '}
            {counts.to_confirm === 1 ? 'it is' : 'they are'}.
          </Notice>
        )}
        {rows && (
          <Panel title={`Rows of ${rows.fileName}`}>
            <Outcome {...rows} isDone>
              <Button component={Link} to="/candidates/duplicates">
                Check for duplicates
              </Button>
            </Outcome>
          </Panel>
        )}
        {rows && <Typography variant="h2">Files</Typography>}
        {status !== 'ready' && <Report zip={zip} />}
      </Stack>
    </Page>
  );
}

function Discard({ zip: { id, name, status }, onClose }: { zip: ArchiveDto; onClose: () => void }) {
  const navigate = useNavigate();
  const discard = useAction(() => api.delete('/api/admin/resume-archives/{id}', { path: { id } }), {
    failure: 'Failed to discard the zip',
    deletesFrom: 'zips',
    onDone() {
      onClose();
      void navigate(ZIPS_PATH, { replace: true });
    },
  });
  const label = status === 'ready' ? 'Discard' : 'Stop importing';
  return (
    <ConfirmDialog
      title={`${label} ${name}?`}
      label={label}
      isDestructive
      action={discard}
      onClose={onClose}
    >
      <p>
        {status === 'ready'
          ? 'Nothing in it has been imported. You can upload it again.'
          : 'What has gone in stays, and the report is deleted. Upload the zip again to bring in the rest.'}
      </p>
    </ConfirmDialog>
  );
}
