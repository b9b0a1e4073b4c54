import type { ApplicationDto } from '@firstday/backend/api';
import { count, excerpt } from '@firstday/backend/text';
import { ContactLinks } from '../../ui/ContactLinks';
import { TimeAgo } from '../../ui/TimeAgo';
import { ApplicationNotes } from './ApplicationNotes';

interface Props {
  application: ApplicationDto;
}

export function ApplicationDetail({ application }: Props) {
  const { location, yearsExperience: years, experience, submittedAt } = application;
  return (
    <>
      {location} · {years !== null && `${count(years, 'year')} · `}
      <TimeAgo at={submittedAt} />
      <ContactLinks {...application} resource="applications" />
      {experience && excerpt(experience, 200)}
      <ApplicationNotes application={application} />
    </>
  );
}
