import { awaitsScreen } from '@firstday/backend/phone-screens';
import { OPEN_STAGES } from '@firstday/backend/pipeline';
import { Button } from '@mui/material';
import { useState, useSyncExternalStore } from 'react';
import { api } from '../../api/http';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import type { Editing } from './useScreen';

const TurnDownDialog = dialogOnDemand(
  async () => (await import('../answers/TurnDownDialog')).TurnDownDialog,
);

/** `undecided` leaves them at their stage. */
export type Outcome = 'screened' | 'rejected' | 'undecided';

interface Props {
  editing: Editing;
  onFinished: (outcome: Outcome) => void;
}

const NOT_SAVED = 'Something that you typed is not saved yet. It is marked above.';
const MAIN = { variant: 'contained', color: 'secondary' } as const;

export function FinishButtons({ editing: { screen, editor }, onFinished }: Props) {
  const { applicationId: id, stage, finishedAt, finishedByName } = screen;
  const [isTurningDown, setTurningDown] = useState(false);
  const edits = useSyncExternalStore(editor.subscribe, editor.edits);
  const hasAnswers =
    Object.values(edits).some(({ value }) => value) ||
    screen.entries.some(({ value, revision }) => value && revision > 0);

  const finish = useAction(
    async (outcome: Outcome) => {
      if (!(await editor.flush())) throw new Error(NOT_SAVED);
      // Someone who is turned down for never answering has had no screen.
      if (outcome !== 'rejected' || hasAnswers)
        await api.post('/api/admin/applications/{id}/phone-screen/finish', {
          path: { id },
          body: { isScreened: outcome === 'screened' },
        });
      return outcome;
    },
    {
      failure: 'Failed to finish the phone screen',
      success: (outcome) =>
        outcome === 'undecided' ? 'The phone screen is in their history' : undefined,
      onDone: (outcome) => (outcome === 'rejected' ? setTurningDown(true) : onFinished(outcome)),
    },
  );
  const isAwaited = awaitsScreen(stage);
  return (
    <>
      <Row sx={{ '> .MuiButton-root': { flex: '1 1 auto', minHeight: 44 } }}>
        {isAwaited && (
          <Button {...MAIN} onClick={() => finish.mutate('screened')}>
            Finish as Screened
          </Button>
        )}
        {OPEN_STAGES.includes(stage) && (
          <Button onClick={() => finish.mutate('rejected')}>Turn down</Button>
        )}
        <Button
          {...(isAwaited ? { variant: 'text' } : MAIN)}
          disabled={!hasAnswers}
          onClick={() => finish.mutate('undecided')}
        >
          {isAwaited ? 'Finish, decide later' : finishedAt ? 'Finish again' : 'Finish'}
        </Button>
      </Row>
      {finishedAt && (
        <SecondaryText>
          Finished by {finishedByName} on {formatDate(finishedAt)}.
          {!screen.isInHistory && ' It has changed since.'}
        </SecondaryText>
      )}
      {isTurningDown && (
        <TurnDownDialog
          ids={[id]}
          onClose={() => setTurningDown(false)}
          onDone={() => onFinished('rejected')}
        />
      )}
    </>
  );
}
