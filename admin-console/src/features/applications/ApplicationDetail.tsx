import type { CandidateDto, ScoredApplicationDto } from '@firstday/backend/api';
import { sourceLabel } from '@firstday/backend/pipeline';
import { count, excerpt } from '@firstday/backend/text';
import { ContactLinks } from '../../ui/ContactLinks';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { Passages } from '../../ui/list/Passages';
import { AnswerState } from '../answers/AnswerState';
import { ScoreReasons } from '../scores/ScoreReasons';
import { ApplicationNotes } from './ApplicationNotes';

interface Props {
  application: ScoredApplicationDto;
  /** The record on whose page it is. Contact details that are the same are not repeated. */
  beside?: CandidateDto;
  isInFull?: boolean;
}

export function ApplicationDetail({ application, beside, isInFull }: Props) {
  const isRepeat = beside?.email === application.email && beside.phone === application.phone;
  const { location, yearsExperience: years, experience, submittedAt } = application;
  return (
    <>
      {location && `${location} · `}
      {years !== null && `${count(years, 'year')} · `}
      {sourceLabel(application.source)} · <TimeAgo at={submittedAt} />
      {isRepeat ? <br /> : <ContactLinks {...application} resource="applications" />}
      {experience && (isInFull ? experience : excerpt(experience, 200))}
      <Passages of={application.passages} />
      <ScoreReasons of={application} />
      {application.missesMustHave && <Tag tone="danger">Missed a must-have</Tag>}
      {application.isCurrent && <AnswerState entry={application} />}
      <ApplicationNotes application={application} />
    </>
  );
}
