import type { ScoredApplicationDto } from '@firstday/backend/api';
import { sourceLabel } from '@firstday/backend/pipeline';
import { count } from '@firstday/backend/text';
import {
  type Column,
  CREATED,
  extra,
  NAME,
  NO_WRAP,
  NOTE,
  OWNER,
  ROOMY,
} from '../../ui/list/columns';
import { Passages } from '../../ui/list/Passages';
import { SelectRecord } from '../../ui/list/SelectRecord';
import { RecordLink } from '../../ui/RecordLink';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { TimeAgo } from '../../ui/TimeAgo';
import { Score } from '../scores/Score';
import { ApplicationStage } from './ApplicationStage';

export const COLUMNS: Column<ScoredApplicationDto>[] = [
  {
    id: 'fullName',
    label: 'Applicant',
    sort: 'ASC',
    offer: 'fixed',
    sx: NAME,
    render: (one) => (
      <Row sx={{ flexWrap: 'nowrap', gap: 0 }}>
        <SelectRecord name={`${one.fullName} for ${one.roleTitle}`} />
        <div>
          <RecordLink resource="candidates" id={one.candidateId}>
            {one.fullName}
          </RecordLink>
          <SecondaryText>{one.location}</SecondaryText>
          <Passages of={one.passages} />
        </div>
      </Row>
    ),
  },
  {
    id: 'role',
    label: 'Role',
    sx: ROOMY,
    render: (one) => (
      <>
        <RecordLink resource="roles" id={one.jobRoleId}>
          {one.roleTitle}
        </RecordLink>
        <SecondaryText>{one.clientName}</SecondaryText>
      </>
    ),
  },
  extra('email', 'Email', (one) => one.email),
  extra('phone', 'Phone', (one) => one.phone),
  extra(
    'yearsExperience',
    'Experience',
    (one) => one.yearsExperience !== null && count(one.yearsExperience, 'year'),
  ),
  {
    id: 'score',
    label: 'Score',
    render: (one) => <Score value={one.score} isEstimate={one.isEstimate} isSmall />,
  },
  {
    id: 'stage',
    label: 'Stage',
    sort: 'ASC',
    render: (one) => <ApplicationStage application={one} />,
  },
  extra('stageChangedAt', 'Last moved', (one) => <TimeAgo at={one.stageChangedAt} />, {
    sort: 'ASC',
  }),
  {
    id: 'source',
    label: 'Source',
    sort: 'ASC',
    sx: NO_WRAP,
    render: (one) => sourceLabel(one.source),
  },
  OWNER,
  NOTE,
  CREATED,
];
