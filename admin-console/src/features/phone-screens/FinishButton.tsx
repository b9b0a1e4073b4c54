import type { PhoneScreenDto } from '@firstday/backend/api';
import { awaitsScreen } from '@firstday/backend/phone-screens';
import { Button } from '@mui/material';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { finishScreen, useHasAnswers } from './useScreen';

interface Props {
  screen: PhoneScreenDto;
  onFinished: () => void;
}

/** Finishes a screen and leaves the person at their stage. The queue's decisions finish it too. */
export function FinishButton({ screen, onFinished }: Props) {
  const { applicationId, fullName, stage, finishedAt, finishedByName, isInHistory } = screen;
  const hasAnswers = useHasAnswers(screen);
  const finish = useAction(() => finishScreen(applicationId), {
    failure: 'Failed to finish the phone screen',
    success: `The phone screen is in ${fullName}’s history`,
    onDone: onFinished,
  });
  return (
    <>
      <Button disabled={!hasAnswers} onClick={() => finish.mutate()} sx={{ minHeight: 44 }}>
        {awaitsScreen(stage) ? 'Finish, and decide later' : 'Finish'}
      </Button>
      {finishedAt && (
        <SecondaryText>
          Finished by {finishedByName} on {formatDate(finishedAt)}.
          {!isInHistory && ' It has changed since.'}
        </SecondaryText>
      )}
    </>
  );
}
