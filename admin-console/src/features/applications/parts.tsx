import type { ApplicationDto } from '@firstday/backend/api';
import { count, excerpt } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { type Looks, Tag } from '../../ui/Tag';
import { ContactLinks, When } from '../../ui/text';
import { AddToShortlist } from '../shortlists/parts';
import { ApplicationNotes } from './ApplicationNotes';

interface Props {
  application: ApplicationDto;
}

const QUALIFIED = { to_review: null, qualified: true, not_qualified: false };

export const REVIEW: Looks<keyof typeof QUALIFIED> = {
  to_review: ['To review', 'warning'],
  qualified: ['Qualified', 'success'],
  not_qualified: ['Not qualified', 'neutral'],
};

const reviewOf = ({ qualified }: ApplicationDto) =>
  qualified === null ? 'to_review' : qualified ? 'qualified' : 'not_qualified';

export function ApplicationDetail({ application }: Props) {
  const { location, yearsExperience: years, experience, submittedAt } = application;
  return (
    <>
      {location} · {years !== null && `${count(years, 'year')} · `}
      <When at={submittedAt} />
      <ContactLinks {...application} />
      {experience && excerpt(experience, 200)}
      <ApplicationNotes application={application} />
    </>
  );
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
        looks={REVIEW}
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
