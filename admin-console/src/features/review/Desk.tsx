import { hasBeenTold } from '@firstday/backend/answers';
import type { JobRoleDto } from '@firstday/backend/api';
import { awaitsScreen } from '@firstday/backend/phone-screens';
import { type Stage, stageLabel } from '@firstday/backend/pipeline';
import { Box, Stack, useMediaQuery } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useLayoutEffect, useState } from 'react';
import { statusOf } from '../../api/http';
import { Later } from '../../ui/Later';
import { useAction } from '../../ui/useAction';
import { turnDownOne } from '../answers/turn-down';
import { TurnDownDialog } from '../answers/TurnDownDialog';
import { isEngaged } from '../../ui/useKeys';
import { finishScreen, screenQuery } from '../phone-screens/useScreen';
import { rolePath } from '../roles/paths';
import { useHasKeys } from '../../ui/useKeys';
import { ActionBar, type Commands } from './ActionBar';
import { reviewPath } from './address';
import { ConfirmMove } from './ConfirmMove';
import { Failures } from './Failures';
import { Finished } from './Finished';
import { LastAct } from './LastAct';
import { canBeUndone, isPast, stageAfter } from './moves';
import { Person } from './Person';
import { REFRESH, reviewQuery } from './queries';
import { QueueControls } from './QueueControls';
import { pdfStyles } from './resume/Pages';
import { ResumeSheet } from './resume/ResumeSheet';
import { useDrawing } from './resume/useDrawing';
import {
  type Act,
  expectedStage,
  neighbours,
  nextUndecided,
  type Run,
  stillSkipped,
  withSkip,
} from './run';
import { Screening } from './Screening';
import { Unloaded } from './Unloaded';
import { confirmMove, saveMove, useActs } from './useActs';
import { useCall } from './useCall';
import { useRun } from './useRun';
import { useSeen } from './useSeen';

const WHILE_READING = 2_000;

interface Decision {
  act: Act;
  /** A key moves on to the next person. The stage menu stays with this one. */
  movesOn: boolean;
  asksWhy?: boolean;
}

export function Desk({ role, start }: { role: JobRoleDto; start: Run }) {
  const { run, setRun, waiting } = useRun(role.id, start);
  const { at } = run;
  const current = useQuery({
    ...reviewQuery(at),
    refetchInterval: ({ state }) =>
      state.data?.resume?.status === 'waiting' ? WHILE_READING : REFRESH,
  });
  // What was loaded outlasts a failed refresh, which must not keep an erased person on screen.
  const review = statusOf(current.error) === 404 ? undefined : current.data;
  const next = nextUndecided(run, waiting);
  const { before, after } = neighbours(run, waiting);
  const { wasSeen, startle } = useSeen(review && at);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [at]);

  const show = (id: number | null) => setRun((now) => ({ ...now, at: id }));
  const acts = useActs(setRun, (id) => {
    // Someone who is typing is left to finish. The notice leads back.
    if (isEngaged(document.activeElement)) return;
    startle();
    show(id);
  });

  const expected = at === null ? undefined : expectedStage(run, at);
  const stage = at !== null && acts.isSaving(at) ? expected : review?.application.stage;
  const call = useCall(review, expected);
  const hasOneColumn = useMediaQuery((theme) => theme.breakpoints.down('lg'), { noSsr: true });
  const isResumeApart = call.isOpen && hasOneColumn;
  // Speech input can set off single keys, so WCAG asks for a way to turn them off.
  const [areKeysOn, setKeysOn] = useHasKeys();

  const [asking, setAsking] = useState<Decision>();
  /** A decision finishes the phone screen, if anything has been typed in it. */
  async function save(act: Act) {
    const { id, from, to } = act;
    const isScreened = to === 'screened' && awaitsScreen(from);
    if (call.hasAnswers && !awaitsScreen(to)) await finishScreen(id, isScreened);
    if (call.hasAnswers && isScreened) return;
    await (to === 'rejected' ? turnDownOne(id, from) : saveMove(act));
  }
  function decide(decision: Decision) {
    const { act, movesOn, asksWhy } = decision;
    // The call's cancellation is mailed at once, ahead of the turn-down.
    const endsCall = call.isBooked && act.to === 'rejected';
    if (asksWhy || endsCall || !canBeUndone(act)) {
      setAsking(decision);
      return;
    }
    acts.make(act, save);
    if (movesOn) show(next);
  }
  function noted({ act, movesOn }: Decision) {
    setAsking(undefined);
    acts.make(act, confirmMove);
    if (call.hasAnswers) finishLater.mutate(act.id);
    if (movesOn) show(next);
  }
  const finishLater = useAction((id: number) => finishScreen(id), {
    failure: 'Failed to finish the phone screen',
  });

  /** Keys decide nothing about someone whom a colleague has moved. */
  const moveTo = (to: Stage | undefined, asksWhy = false) =>
    at !== null && review && stage && stage === expected && to && to !== stage
      ? () => decide({ act: { id: at, from: stage, to }, movesOn: true, asksWhy })
      : undefined;

  const last = run.acts.at(-1);
  const lastReview = useQuery(reviewQuery(last?.id)).data;
  const wasTold = lastReview !== undefined && hasBeenTold(lastReview.application.answerStatus);
  const onward = run.stage === 'new' && call.hasAnswers ? 'screened' : stageAfter(run.stage);
  const commands: Commands = {
    // The stage menu may have taken them further already.
    advance: stage && onward && isPast(stage, onward) ? undefined : moveTo(onward),
    turnDown: onward && moveTo('rejected'),
    giveReason: onward && moveTo('rejected', true),
    skip: at === null ? undefined : () => setRun((now) => ({ ...withSkip(now, at), at: after })),
    screen: call.start,
    back: before === null ? undefined : () => show(before),
    undo: last && canBeUndone(last) && !wasTold ? () => acts.undo(last) : undefined,
  };

  const frame = {
    back: { to: rolePath(role.id), label: role.title },
    actions: <QueueControls roleId={role.id} run={run} />,
  };
  const notices = <Failures {...acts} at={at} onShow={show} />;
  const afterNext = next && nextUndecided({ ...run, at: next }, waiting);
  return (
    // It fills the window, so that the bar is in the same place for everyone.
    <Stack sx={{ minHeight: 'calc(100dvh - 32px)', mb: -8 }}>
      {pdfStyles}
      <Box sx={{ flex: 1, pb: 3 }}>
        {at === null ? (
          <Finished
            {...{ frame, notices, role, run }}
            skipped={stillSkipped(run, waiting)}
            isSaved={acts.isIdle}
          />
        ) : review && stage && expected ? (
          <Person
            {...{ frame, notices, review, stage, expected, isResumeApart }}
            isOnCall={call.isOpen}
            phoneScreen={
              <Screening
                {...{ review, call }}
                hasKeys={areKeysOn && !call.isTyping && !asking}
                onFinished={awaitsScreen(stage) ? () => show(next) : call.close}
                onInvited={() =>
                  noted({ act: { id: at, from: stage, to: 'to_call' }, movesOn: true })
                }
              />
            }
            onMove={(to) =>
              decide({
                act: { id: at, from: stage, to },
                movesOn: false,
                asksWhy: to === 'rejected',
              })
            }
          />
        ) : (
          <Unloaded {...{ frame, notices }} error={current.error} retry={current.refetch} />
        )}
      </Box>
      {run.order.length > 0 && (
        <ActionBar
          // A dialog's script may still be loading when its first words are typed.
          commands={asking ? {} : commands}
          wasSeen={wasSeen}
          call={call}
          extra={isResumeApart && review && <ResumeSheet key={at} review={review} />}
          keys={{ areOn: areKeysOn, toggle: () => setKeysOn(!areKeysOn) }}
          onward={onward && stageLabel(onward)}
          isAtEnd={at === null}
        >
          {last && <LastAct act={last} review={lastReview} isSaving={acts.isSaving(last.id)} />}
        </ActionBar>
      )}
      {[...new Set([next, after, afterNext, before])].map(
        (id) =>
          id && (
            <Later key={id}>
              <Preload id={id} isToCall={expectedStage(run, id) === 'to_call'} />
            </Later>
          ),
      )}
      {asking?.act.to === 'rejected' ? (
        <TurnDownDialog
          ids={[asking.act.id]}
          fromStages={[asking.act.from]}
          onDone={() => noted(asking)}
          onClose={() => setAsking(undefined)}
        />
      ) : (
        asking &&
        review && (
          <ConfirmMove
            act={asking.act}
            review={review}
            onward={asking.movesOn ? reviewPath(role.id, { ...run, at: next }) : undefined}
            onDone={() => noted(asking)}
            onClose={() => setAsking(undefined)}
          />
        )
      )}
    </Stack>
  );
}

/** Has someone ready, with their resume drawn. Colleagues are not told. */
function Preload({ id, isToCall }: { id: number; isToCall: boolean }) {
  useQuery(screenQuery(isToCall ? id : null));
  useDrawing(useQuery(reviewQuery(id)).data?.resume);
  return null;
}
