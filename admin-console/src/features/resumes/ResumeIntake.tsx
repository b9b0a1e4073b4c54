import { LIMITS, RESUME_KINDS } from '@firstday/backend/limits';
import { count } from '@firstday/backend/text';
import { LinearProgress, Stack, Typography } from '@mui/material';
import { RecordContextProvider } from 'react-admin';
import { DropBox } from '../../ui/DropBox';
import { Feed } from '../../ui/list/Feed';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { SecondaryText } from '../../ui/SecondaryText';
import { useResumes } from './useResumes';
import type { ResumeUploads } from './useResumeUploads';
import { WaitingResume } from './WaitingResume';

/** Where resumes are dropped, and then wait to be confirmed. */
export function ResumeIntake({
  uploads: { jobRoleId, left, remarks, send },
}: {
  uploads: ResumeUploads;
}) {
  const { data = [], total = 0, error, refetch } = useResumes(null, jobRoleId);
  return (
    <Stack spacing={2} sx={{ maxWidth: 960 }}>
      <DropBox
        multiple
        title="Drop resumes here, or choose them"
        limits={`${RESUME_KINDS.inWords}, up to ${LIMITS.resumeMegabytes} MB each`}
        accept={RESUME_KINDS.accept}
        onChoose={send}
      />
      {left > 0 && (
        <div role="status">
          <SecondaryText>{count(left, 'file')} still to upload</SecondaryText>
          <LinearProgress aria-label="Uploading" />
        </div>
      )}
      {remarks.map(([isRefusal, text], at) => (
        <Notice key={at} severity={isRefusal ? 'error' : 'info'}>
          {text}
        </Notice>
      ))}
      {error && <LoadFailure error={error} retry={refetch} />}
      {total > 0 && (
        <>
          <Typography variant="h2">{count(total, 'resume')} to confirm</Typography>
          <Feed>
            {data.map((resume) => (
              <RecordContextProvider key={resume.id} value={resume}>
                <WaitingResume resume={resume} isOnRole={Boolean(jobRoleId)} />
              </RecordContextProvider>
            ))}
          </Feed>
        </>
      )}
    </Stack>
  );
}
