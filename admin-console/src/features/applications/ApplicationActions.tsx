import type { ApplicationDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { calleeOf } from '../../ui/callee';
import { LogCallButton } from '../calls/LogCallButton';
import { WriteButton } from '../conversations/WriteButton';
import { reviewPath } from '../review/address';
import { isOnAnothersRecord } from './identity';

export function ApplicationActions({ application }: { application: ApplicationDto }) {
  const { fullName, resumeUrl, stage, isCurrent } = application;
  return (
    <>
      {resumeUrl && (
        <Button size="small" variant="text" href={resumeUrl} target="_blank">
          Resume
        </Button>
      )}
      {!isOnAnothersRecord(application) && (
        <LogCallButton callee={calleeOf('application', application)} size="small" variant="text" />
      )}
      <WriteButton
        target={{ type: 'application', id: application.id }}
        size="small"
        variant="text"
        isIconOnly
      />
      {isCurrent && (
        <Button
          size="small"
          component={Link}
          to={reviewPath(application.jobRoleId, { stage, at: application.id })}
          aria-label={`${stage === 'new' ? 'Review' : 'Open'} ${fullName}`}
        >
          {stage === 'new' ? 'Review' : 'Open'}
        </Button>
      )}
    </>
  );
}
