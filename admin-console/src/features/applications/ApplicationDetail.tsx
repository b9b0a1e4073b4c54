import type { ScoredApplicationDto } from '@firstday/backend/api';
import { count, excerpt } from '@firstday/backend/text';
import { ContactLinks } from '../../ui/ContactLinks';
import { TimeAgo } from '../../ui/TimeAgo';
import { Passages } from '../../ui/list/Passages';
import { ScoreReasons } from '../scores/ScoreReasons';
import { ApplicationNotes } from './ApplicationNotes';

interface Props {
  application: ScoredApplicationDto;
}

export function ApplicationDetail({ application }: Props) {
  const { location, yearsExperience: years, experience, submittedAt } = application;
  return (
    <>
      {location} · {years !== null && `${count(years, 'year')} · `}
      <TimeAgo at={submittedAt} />
      <ContactLinks {...application} resource="applications" />
      {experience && excerpt(experience, 200)}
      <Passages of={application.passages} />
      <ScoreReasons of={application} />
      <ApplicationNotes application={application} />
    </>
  );
}
