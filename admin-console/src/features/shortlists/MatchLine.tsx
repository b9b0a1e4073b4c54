import type { InterviewDto, MatchDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { MATCH_STATUS } from '@firstday/backend/shortlists';
import { Box, Stack } from '@mui/material';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { useLatest } from '../../ui/record/useLatest';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { ConfirmStartButton } from '../placements/ConfirmStartButton';
import { describePlacement } from '../placements/format';
import { PresentButton } from '../presenting/PresentButton';
import { MatchResume } from '../resumes/MatchResume';
import { Score } from '../scores/Score';
import { ScoreReasons } from '../scores/ScoreReasons';
import { CancellingStatusSelect } from './CancellingStatusSelect';
import { ClientNotes, INSET } from './ClientNotes';
import { InterviewActions } from './InterviewActions';
import { isComing } from './interviews';
import { InterviewsToCancel } from './InterviewsToCancel';
import { InterviewTimes } from './InterviewTimes';
import { InviteToBook } from './InviteToBook';
import { LazyInterviewDialog } from './LazyInterviewDialog';
import { MatchStanding } from './MatchStanding';
import { OfferButton, OfferLine } from './OfferLine';
import { ReplyButtons } from './ReplyButtons';

interface MatchLineProps {
  match: MatchDto;
  interviews: InterviewDto[];
  /** On a role's page it names the candidate, and on a candidate's the role. */
  isOnRole: boolean;
}

export function MatchLine({ match, interviews, isOnRole }: MatchLineProps) {
  const {
    candidate: { fullName },
    status,
    scoreSource,
    sharedAt,
    viewedAt,
    notes,
    placedElsewhere,
  } = match;
  const edit = useRecordEdit(
    match,
    {
      failure: 'Failed to update the status',
      success: (saved) => `${fullName}: ${MATCH_STATUS[saved.status][0]}`,
    },
    'matches',
  );
  const isSetByStaff = scoreSource === 'staff';
  const replaced = match.computedScore === null ? '' : `, in place of ${match.computedScore}`;
  const isInTheRunning = match.isRoleHiring && status !== 'reject' && status !== 'hired';
  const canArrange = isInTheRunning && !interviews.some(isComing);
  const isUnwritten = match.presentation !== 'ready' && !match.showsRecord;
  return (
    <RelatedLine
      {...(isOnRole
        ? { resource: 'candidates', id: match.candidateId, name: fullName }
        : {
            resource: 'roles',
            id: match.jobRoleId,
            name: `${match.roleTitle} at ${match.clientName}`,
          })}
      start={
        <Score
          value={match.scoreOverride ?? match.computedScore}
          isEstimate={match.isEstimate && !isSetByStaff}
          isSetByStaff={isSetByStaff}
        />
      }
      detail={<ScoreReasons of={match} lead={isSetByStaff ? `Set by staff${replaced}. ` : ''} />}
      end={
        <>
          {sharedAt ? (
            <SecondaryText>
              {viewedAt ? 'Seen by the client' : 'Shared, not yet seen'}
            </SecondaryText>
          ) : (
            <Tag>Not shared</Tag>
          )}
          <CancellingStatusSelect
            labels={MATCH_STATUS}
            value={status}
            of={fullName}
            edit={edit}
            endings={{
              reject: {
                title: `Reject ${fullName}?`,
                label: 'Reject',
                scope: { of: { matchId: match.id } },
              },
            }}
          />
        </>
      }
    >
      <Stack spacing={0.75} sx={{ width: '100%', pl: { sm: 6 } }}>
        {placedElsewhere && (
          <Row>
            <Tag tone="warning">Placed elsewhere</Tag>
            <SecondaryText>{describePlacement(placedElsewhere)}</SecondaryText>
          </Row>
        )}
        <MatchStanding match={match} />
        {interviews.map((interview) => (
          <Row
            key={interview.id}
            sx={{ ...INSET, justifyContent: 'space-between', bgcolor: colours.primarySoft }}
          >
            <Box sx={{ flex: '1 1 220px', minWidth: 0 }}>
              <InterviewTimes interview={interview} />
            </Box>
            <InterviewActions
              interview={interview}
              takesVerdict={
                interview === interviews.at(-1) &&
                (isInTheRunning || interview.verdict === 'no') &&
                match.offer?.status !== 'open'
              }
            />
          </Row>
        ))}
        <OfferLine match={match} />
        <ClientNotes notes={notes} />
        <MatchResume match={match} />
        <Row sx={{ gap: 0.25 }}>
          {match.awaitsStartDate && <ConfirmStartButton match={match} />}
          {(isInTheRunning || sharedAt) && (
            <PresentButton
              pair={match}
              name={fullName}
              label={isUnwritten ? 'Present' : 'Presentation'}
              {...(isUnwritten && isInTheRunning
                ? { variant: 'contained', color: 'secondary' }
                : { variant: 'text' })}
            />
          )}
          {sharedAt && <ReplyButtons match={match} />}
          {sharedAt && canArrange && <InviteToBook match={match} />}
          {canArrange && (
            <DialogButton
              size="small"
              variant="text"
              dialog={(close) => <LazyInterviewDialog match={match} onClose={close} />}
            >
              Arrange interview
            </DialogButton>
          )}
          {sharedAt && isInTheRunning && <OfferButton match={match} />}
          <DialogButton
            size="small"
            variant="text"
            dialog={(close) => <ScoreDialog match={match} onClose={close} />}
          >
            Set score
          </DialogButton>
          {!match.hasStartDate && (
            <DeleteIcon
              isSmall
              name={`${fullName} from the shortlist`}
              dialog={(close) => <RemoveDialog match={match} onClose={close} />}
            />
          )}
        </Row>
      </Stack>
    </RelatedLine>
  );
}

interface DialogProps {
  match: MatchDto;
  onClose: () => void;
}

function ScoreDialog({ match, onClose }: DialogProps) {
  const { id, candidate, scoreOverride, updatedAt } = useLatest('matches', match);
  return (
    <FormDialog<Pick<MatchDto, 'scoreOverride'>>
      title={`Score ${candidate.fullName}`}
      intro="The client sees your score, unless their presentation leaves it out. Leave it blank to go back to the computed one."
      label="Save score"
      failure="Failed to set the score"
      defaultValues={{ scoreOverride }}
      submit={(values) =>
        api
          .put('/api/admin/matches/{id}', { path: { id }, body: { ...values, updatedAt } })
          .then(onClose)
      }
      onClose={onClose}
    >
      <WholeInput source="scoreOverride" label="Score out of 100" min={0} max={100} autoFocus />
    </FormDialog>
  );
}

function RemoveDialog({ match: { id, candidate }, onClose }: DialogProps) {
  const remove = useAction(() => api.delete('/api/admin/matches/{id}', { path: { id } }), {
    failure: 'Failed to change the shortlist',
    success: `${candidate.fullName} is off the shortlist`,
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title={`Take ${candidate.fullName} off the shortlist?`}
      label="Remove"
      isDestructive
      action={remove}
      onClose={onClose}
    >
      <p>The client can no longer see them or their resume.</p>
      <InterviewsToCancel of={{ matchId: id }} />
    </ConfirmDialog>
  );
}
