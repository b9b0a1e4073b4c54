import { hasBeenTold, RECALLABLE } from '@firstday/backend/answers';
import { needsShortlisting, OPEN_STAGES, type Stage, stageLabel } from '@firstday/backend/pipeline';
import { useQuery } from '@tanstack/react-query';
import { Navigate, useLocation } from 'react-router-dom';
import { useRecord } from '../../../api/records';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { LoadFailure } from '../../../ui/LoadFailure';
import { useOutboxSummary } from '../../../ui/lookups';
import { Notice } from '../../../ui/Notice';
import { Placeholder } from '../../../ui/Placeholder';
import { useAction } from '../../../ui/useAction';
import { nameOrCount } from '../../answers/turn-down';
import { hasAppliedSinceJudged } from '../../applications/applied-since';
import { PlacedElsewhereNotice } from '../../placements/PlacedElsewhereNotice';
import { presentPath } from '../../presenting/presentPath';
import { InterviewsToCancel } from '../../shortlists/InterviewsToCancel';
import { sendMove, shortlistOf } from './requests';
import { type Movable, namesOf } from './rules';

interface MoveDialogProps {
  people: Movable[];
  to: Stage;
  jobRoleId: number;
  /** Where to go once they have been presented, if not back here. */
  onward?: string;
  onMoved: () => void;
  onClose: () => void;
}

export function MoveDialog(props: MoveDialogProps) {
  const { pathname, search } = useLocation();
  const [only, ...others] = props.people;
  const isScreening = only && OPEN_STAGES.includes(only.stage) && !needsShortlisting(only.stage);
  // Presenting someone is writing them up, which has a page of its own.
  return props.to === 'presented' && isScreening && others.length === 0 ? (
    <Navigate to={presentPath(only)} state={{ from: pathname + search, onward: props.onward }} />
  ) : (
    <Question {...props} />
  );
}

/** Says whom a move tells, and what it cancels. */
function Question({ people, to, jobRoleId, onMoved, onClose }: MoveDialogProps) {
  const client =
    useRecord('roles', { id: jobRoleId }).data?.clientCompany.companyName ?? 'the client';
  const isHeld = useOutboxSummary()?.hasMailServer === false;
  const shortlist = useQuery({
    queryKey: ['matches', 'of', jobRoleId],
    queryFn: () => shortlistOf(jobRoleId),
    gcTime: 0,
  });
  const move = useAction(() => sendMove(people, to), {
    failure: `Failed to move ${nameOrCount(people)}`,
    success: `${nameOrCount(people)} moved to ${stageLabel(to)}`,
    onDone: onMoved,
  });

  const matches = (shortlist.data ?? []).filter((match) =>
    people.some((one) => one.candidateId === match.candidateId),
  );
  const isShared = (one: Movable) =>
    matches.some((match) => match.candidateId === one.candidateId && match.sharedAt);
  const [shared, unshared] = [people.filter(isShared), people.filter((one) => !isShared(one))];
  const unwritten = unshared.filter(
    (one) =>
      !matches.some(
        (match) => match.candidateId === one.candidateId && match.presentation === 'ready',
      ),
  );
  const changed = unshared.filter(hasAppliedSinceJudged);
  const rejected = people.filter((one) => one.stage === 'rejected');
  const told = rejected.filter(({ answerStatus }) => hasBeenTold(answerStatus));
  const waiting = rejected.filter(
    ({ answerStatus }) => answerStatus && RECALLABLE.includes(answerStatus),
  );

  const effects = (
    <>
      {to === 'presented' &&
        (unshared.length === 0 ? (
          <p>They are already in the client’s portal, so nobody is emailed.</p>
        ) : (
          <>
            <p>
              The client will see {namesOf(unshared)} in their portal, as you have written them up.{' '}
              {isHeld
                ? 'No mail server is set, so their link will wait in the Outbox.'
                : 'Each of their contacts is emailed a link.'}
            </p>
            {unwritten.length > 0 && (
              <Notice severity="warning">
                The client will see only the name of {namesOf(unwritten)}, until you write why they
                are worth meeting. That is under Shortlist.
              </Notice>
            )}
            {changed.length > 0 && (
              <Notice severity="warning">
                {nameOrCount(changed)} applied after you last moved them. Read their resume first,
                as it may have changed.
              </Notice>
            )}
            {matches.map((match) => (
              <PlacedElsewhereNotice key={match.id} match={match} />
            ))}
          </>
        ))}
      {to === 'withdrawn' && (
        <>
          <p>
            This is for someone who has pulled out, so no turn-down mail is sent.
            {shared.length > 0 &&
              ` In the client’s portal, the status of ${namesOf(shared)} becomes Reject.`}
          </p>
          {matches.length > 0 && (
            <InterviewsToCancel of={{ matchId: matches.map(({ id }) => id) }} />
          )}
        </>
      )}
      {rejected.length > 0 && <p>The reason for turning down {namesOf(rejected)} is cleared.</p>}
      {waiting.length > 0 && <p>The turn-down mail to {namesOf(waiting)} will not be sent.</p>}
      {told.length > 0 && (
        <Notice severity="warning">
          The turn-down has already reached {namesOf(told)}. Let them know of the change yourself.
        </Notice>
      )}
    </>
  );
  return (
    <ConfirmDialog
      title={
        to === 'presented'
          ? `Present ${nameOrCount(people)} to ${client}?`
          : `Move ${nameOrCount(people)} to ${stageLabel(to)}?`
      }
      label={to === 'presented' ? 'Present' : 'Move'}
      action={{ ...move, isPending: move.isPending || !shortlist.data }}
      onClose={onClose}
    >
      {shortlist.error ? (
        <LoadFailure error={shortlist.error} retry={shortlist.refetch} />
      ) : shortlist.data ? (
        effects
      ) : (
        <Placeholder />
      )}
    </ConfirmDialog>
  );
}
