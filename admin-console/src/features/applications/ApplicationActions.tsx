import type { ApplicationDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { calleeOf } from '../../ui/callee';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { Tag } from '../../ui/Tag';
import { LogCallButton } from '../calls/LogCallButton';
import { WriteButton } from '../conversations/WriteButton';
import { AddToShortlist } from '../shortlists/AddToShortlist';
import { QUALIFIED, REVIEW, reviewOf } from './review';

interface Props {
  application: ApplicationDto;
}

export function ApplicationActions({ application }: Props) {
  const { fullName, resumeUrl, qualified, isShortlisted } = application;
  // Until staff answer, the shortlist would get the other person.
  const isOnAnothersRecord = application.addressHolder?.id === application.candidateId;
  const edit = useRecordEdit(
    application,
    {
      failure: 'Failed to update the application',
      success: (saved) => `${fullName}: ${REVIEW[reviewOf(saved)][0]}`,
    },
    'applications',
  );
  return (
    <>
      {resumeUrl && (
        <Button size="small" variant="text" href={resumeUrl} target="_blank">
          Resume
        </Button>
      )}
      {!isOnAnothersRecord && (
        <LogCallButton callee={calleeOf('application', application)} size="small" variant="text" />
      )}
      <WriteButton
        target={{ type: 'application', id: application.id }}
        size="small"
        variant="text"
        isIconOnly
      />
      <StatusSelect
        labels={REVIEW}
        value={reviewOf(application)}
        of={fullName}
        isBusy={edit.isPending}
        onChange={(review) => edit.mutate({ qualified: QUALIFIED[review] })}
      />
      {isOnAnothersRecord ? null : isShortlisted ? (
        <Tag tone="info">Shortlisted</Tag>
      ) : (
        qualified !== false && (
          <AddToShortlist {...application} applicationId={application.id} name={fullName} />
        )
      )}
    </>
  );
}
