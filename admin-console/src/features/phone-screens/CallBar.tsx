import { colours } from '@firstday/backend/brand';
import { count } from '@firstday/backend/text';
import { Box, Button, Typography } from '@mui/material';
import { Phone, PhoneMissed } from 'lucide-react';
import { api } from '../../api/http';
import { dialled } from '../../ui/callee';
import { Key } from '../../ui/Key';
import { Row } from '../../ui/Row';
import { TimeAgo } from '../../ui/TimeAgo';
import { useAction } from '../../ui/useAction';
import { useKeys } from '../../ui/useKeys';
import { ChangeButton } from '../follow-ups/ChangeButton';
import { dueWords } from '../follow-ups/due';
import { AfterMissedCall } from '../sequences/AfterMissedCall';
import { BookedTime } from './BookedTime';
import { isUnreached } from './isUnreached';
import { MessageOffer } from './MessageOffer';
import type { Editing } from './useScreen';

export const NO_ANSWER_KEY = 'n';

/** The number to ring, and what has come of ringing it. */
export function CallBar({
  editing: { screen, editor },
  hasKeys,
}: {
  editing: Editing;
  hasKeys: boolean;
}) {
  const { applicationId: id, phone, callAttempts, lastAttemptAt, callBack } = screen;
  const noAnswer = useAction(
    async () => {
      await editor.flush();
      return api.post('/api/admin/applications/{id}/phone-screen/no-answer', { path: { id } });
    },
    {
      failure: 'Failed to log the call',
      success: (after) =>
        after.callAttempts === callAttempts ? 'That call has just been logged' : undefined,
    },
  );
  useKeys(hasKeys ? { [NO_ANSWER_KEY]: () => noAnswer.mutate() } : {});
  return (
    <div>
      <Row sx={{ '> .MuiButton-root': { flex: '1 1 auto', minHeight: 44 } }}>
        {phone ? (
          <Button variant="contained" href={`tel:${dialled(phone)}`}>
            <Phone /> {phone}
          </Button>
        ) : (
          <Typography color="textSecondary" sx={{ flex: 1 }}>
            Their record has no phone number.
          </Typography>
        )}
        <Button aria-keyshortcuts={hasKeys ? 'N' : undefined} onClick={() => noAnswer.mutate()}>
          <PhoneMissed /> No answer {hasKeys && <Key aria-hidden>N</Key>}
        </Button>
      </Row>
      <BookedTime screen={screen} />
      <AfterMissedCall type="candidate" id={screen.candidateId} />
      <div aria-live="polite">
        {lastAttemptAt && isUnreached(lastAttemptAt, screen.finishedAt) && (
          <Box
            sx={{ display: 'grid', gap: 1, mt: 1, p: 1.5, borderRadius: 1, bgcolor: colours.paper }}
          >
            <Row sx={{ flexWrap: 'nowrap', justifyContent: 'space-between' }}>
              <Typography variant="body2">
                <b>{count(callAttempts, 'unanswered call')}</b>
                {' · '}
                <TimeAgo at={lastAttemptAt} />
                {callBack && (
                  <>
                    <br />
                    Call back on {dueWords(callBack)}
                  </>
                )}
              </Typography>
              {callBack && <ChangeButton followUp={callBack} />}
            </Row>
            <MessageOffer screen={screen} />
          </Box>
        )}
      </div>
    </div>
  );
}
