import type { ApplicationDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { Tag } from '../../ui/Tag';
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
