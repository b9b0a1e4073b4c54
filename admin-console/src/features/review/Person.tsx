import type { ReviewDto } from '@firstday/backend/api';
import { formatSalary } from '@firstday/backend/money';
import { sourceLabel, STAGE, type Stage, stageLabel } from '@firstday/backend/pipeline';
import { count } from '@firstday/backend/text';
import { Box, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { RecordContext, ResourceContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { ContactLinks } from '../../ui/ContactLinks';
import { Later } from '../../ui/Later';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { Panel } from '../../ui/record/Panel';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { RecordLink } from '../../ui/RecordLink';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { AnswerState } from '../answers/AnswerState';
import { ApplicationNotes } from '../applications/ApplicationNotes';
import { ChecksSummary } from '../checks/ChecksSummary';
import { Score } from '../scores/Score';
import { reviewPath } from './address';
import { ContactPanel } from './ContactPanel';
import { Dealings } from './Dealings';
import type { Framed } from './frame';
import { OpenBy } from './OpenBy';
import { ResumeViewer } from './resume/ResumeViewer';
import { Suitability } from './Suitability';
import { useHeartbeat, usePresence } from './usePresence';

interface Props extends Framed {
  review: ReviewDto;
  stage: Stage;
  /** Where the queue has them. It differs once someone else has moved them. */
  expected: Stage;
  onMove: (stage: Stage) => void;
  phoneScreen: ReactNode;
  /** The screen is worked through with the resume in view, so the resume then scrolls by itself. */
  isOnCall: boolean;
  /** It opens from the bar instead. */
  isResumeApart: boolean;
}

const COLUMNS = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 400px' },
  gridTemplateRows: { lg: 'auto 1fr' },
  gridTemplateAreas: { xs: '"first" "resume" "rest"', lg: '"resume first" "resume rest"' },
  alignItems: 'start',
  gap: 2,
};

const PINNED = {
  position: { lg: 'sticky' },
  top: 16,
  maxHeight: { lg: 'calc(100dvh - 96px)' },
  overflowY: { lg: 'auto' },
};

const UNSEEN = {
  position: 'absolute',
  width: '1px',
  height: '1px',
  overflow: 'hidden',
  opacity: 0,
};

const CHECKED_STAGES: Stage[] = ['screened', 'presented', 'interviewing', 'offer', 'hired'];

export function Person(props: Props) {
  const { frame, notices, review, stage, expected, onMove, phoneScreen, isOnCall } = props;
  const { application } = review;
  const { id, jobRoleId, fullName } = application;
  useHeartbeat(id);
  const openBy = usePresence(jobRoleId);
  return (
    <ResourceContext value="applications">
      <RecordContext value={application}>
        <Box aria-live="polite" sx={UNSEEN}>
          {`Showing ${fullName}`}
        </Box>
        <Page
          {...frame}
          title={fullName}
          badge={
            <>
              <StatusSelect
                key={id}
                labels={STAGE}
                value={stage}
                of={fullName}
                isBusy={false}
                onChange={onMove}
              />
              <Score
                isSmall
                value={review.scoreOverride ?? application.score}
                isEstimate={application.isEstimate && review.scoreOverride === null}
              />
              <AnswerState entry={application} />
              {application.missesMustHave && <Tag tone="danger">Misses a must-have</Tag>}
              <span role="status">
                <OpenBy names={openBy(id)} />
              </span>
            </>
          }
          // The phone screen has the number, and logs the call itself.
          subtitle={<Particulars review={isOnCall ? { ...review, phone: null } : review} />}
        >
          {notices}
          <Stack key={`notes ${id}`} spacing={1} sx={{ '&:not(:empty)': { mb: 2 } }}>
            {stage !== expected && (
              <Notice
                severity="warning"
                role="status"
                action={
                  <Button size="small" component={Link} to={reviewPath(jobRoleId, { at: id })}>
                    Open there
                  </Button>
                }
              >
                {fullName} is now at {stageLabel(stage)}, so there is nothing to decide here.
              </Notice>
            )}
            <ApplicationNotes application={application} />
          </Stack>
          <Box key={id} sx={COLUMNS}>
            <Stack spacing={2} sx={{ gridArea: 'first' }}>
              {phoneScreen}
              {CHECKED_STAGES.includes(stage) && (
                <Panel title="Checks">
                  <ChecksSummary candidateId={application.candidateId} />
                </Panel>
              )}
              <Dealings review={review} />
              <Suitability review={review} />
            </Stack>
            <Box sx={{ gridArea: 'resume', ...(isOnCall ? PINNED : {}) }}>
              {!props.isResumeApart && <ResumeViewer review={review} />}
            </Box>
            <Stack spacing={2} sx={{ gridArea: 'rest' }}>
              <Later>
                <ContactPanel review={review} />
              </Later>
            </Stack>
          </Box>
        </Page>
      </RecordContext>
    </ResourceContext>
  );
}

function Particulars({
  review: { application, email, phone, expectedSalary },
}: {
  review: ReviewDto;
}) {
  const { location, yearsExperience: years, appliedAt, createdAt, source } = application;
  const facts = [
    location,
    years !== null && `${count(years, 'year')} of experience`,
    expectedSalary !== null && `Wants ${formatSalary(expectedSalary)}`,
    sourceLabel(source),
  ];
  return (
    <>
      {facts.filter(Boolean).join(' · ')} · <TimeAgo at={appliedAt ?? createdAt} />
      <Row sx={{ columnGap: 2, rowGap: 0, '& > a': { lineHeight: '24px' } }}>
        <ContactLinks {...application} {...{ email, phone }} />
        <RecordLink resource="candidates" id={application.candidateId}>
          Full record
        </RecordLink>
      </Row>
    </>
  );
}
