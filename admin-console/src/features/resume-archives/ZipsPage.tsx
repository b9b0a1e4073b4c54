import { LIMITS } from '@firstday/backend/limits';
import { count } from '@firstday/backend/text';
import { Link, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link as RouterLink, useNavigate } from 'react-router-dom';
import { api, messageOf } from '../../api/http';
import { useSingleMutation } from '../../api/useSingleMutation';
import { DropBox } from '../../ui/DropBox';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { formatDateTime } from '../../ui/time';
import { Working } from '../../ui/Working';
import { uploadZip } from './uploadZip';
import { filesIn, ZIP_STATUS, ZIPS_PATH } from './zips';

export function ZipsPage() {
  const zips = useQuery({
    queryKey: ['zips'],
    queryFn: () => api.get('/api/admin/resume-archives'),
    refetchInterval: ({ state }) =>
      state.data?.some(({ status }) => status === 'importing') === true && 5_000,
  });
  return (
    <Page
      title="Import a zip of resumes"
      subtitle="For moving in from another applicant tracker, or from a folder of resumes."
      back={{ to: '/candidates', label: 'Candidate Pool' }}
    >
      <Stack spacing={2} sx={{ maxWidth: 800 }}>
        <Upload />
        {zips.error && <LoadFailure error={zips.error} retry={zips.refetch} />}
        {zips.data && zips.data.length > 0 && (
          <>
            <Typography variant="h2">The last {LIMITS.archiveReportDays} days</Typography>
            <Feed>
              {zips.data.map((zip) => (
                <FeedLine
                  key={zip.id}
                  title={
                    <Link component={RouterLink} to={`${ZIPS_PATH}/${zip.id}`}>
                      {zip.name}
                    </Link>
                  }
                  detail={`${count(filesIn(zip), 'file')} · ${formatDateTime(zip.createdAt)}`}
                >
                  <StatusTag labels={ZIP_STATUS} value={zip.status} />
                </FeedLine>
              ))}
            </Feed>
          </>
        )}
      </Stack>
    </Page>
  );
}

function Upload() {
  const navigate = useNavigate();
  const [progressId] = useState(() => Math.random().toString(36).slice(2));
  const [sent, setSent] = useState(0);
  const upload = useSingleMutation({
    mutationFn: (file: File) => uploadZip(file, { progressId, onSent: setSent }),
    onSettled: () => setSent(0),
  });
  const unpacked = useQuery({
    queryKey: ['import', progressId],
    queryFn: () => api.get('/api/admin/archive-uploads/{progressId}', { path: { progressId } }),
    enabled: sent === 100,
    refetchInterval: 500,
  });

  if (upload.isPending) {
    return (
      <Panel title={upload.variables.name}>
        {sent < 100 ? (
          <Working label="Uploading. Keep this tab open." percent={sent} />
        ) : (
          <Working label="Unpacking..." percent={unpacked.data?.percent ?? undefined} />
        )}
      </Panel>
    );
  }
  return (
    <>
      <DropBox
        title="Drop a zip here, or choose it"
        limits={`Up to ${LIMITS.archiveMegabytes} MB and ${count(LIMITS.archiveFiles, 'file')}, in any folders`}
        accept=".zip"
        onChoose={([file]) => {
          if (file)
            upload.mutate(file, { onSuccess: ({ id }) => void navigate(`${ZIPS_PATH}/${id}`) });
        }}
      />
      {upload.error && <Notice severity="error">{messageOf(upload.error)}</Notice>}
      <SecondaryText>
        If you have a spreadsheet of the candidates, put it in the zip or add it at the next step,
        and each resume goes to its row. You will see what would happen before anything changes.
      </SecondaryText>
    </>
  );
}
