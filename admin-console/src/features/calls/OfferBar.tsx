import { Button, GlobalStyles, IconButton, Paper, Typography } from '@mui/material';
import { X } from 'lucide-react';
import { api } from '../../api/http';
import { DraftScope } from '../../ui/form/DraftScope';
import { Row } from '../../ui/Row';
import { floating, hairline } from '../../ui/surfaces';
import { type Unlogged, unlogged } from '../../ui/unlogged';
import { useAction } from '../../ui/useAction';
import { LogCallButton } from './LogCallButton';
import { TextButton } from './TextButton';

const ROOM = 130;
const MAIN = { variant: 'contained', color: 'secondary' } as const;

/** It asks, because Firstday cannot know whether a call was made or a text sent. */
export function OfferBar({ callee, text }: Unlogged) {
  const forget = () => unlogged.forget({ callee, text });
  const logText = useAction(
    (sent: string) =>
      api.post('/api/admin/texts', {
        body: { about: { type: callee.type, id: callee.id }, text: sent },
      }),
    { failure: 'Failed to log the text message', success: 'Text message logged', onDone: forget },
  );
  return (
    <Paper
      component="section"
      aria-label="Not logged yet"
      sx={{
        position: 'fixed',
        zIndex: 'appBar',
        inset: 'auto 12px 12px auto',
        width: { xs: 'calc(100% - 24px)', sm: 380 },
        p: 1.5,
        pt: 0.75,
        border: hairline,
        boxShadow: floating,
      }}
    >
      {/* So that it hides neither the end of the page nor what has the focus. */}
      <GlobalStyles
        styles={{ html: { scrollPaddingBottom: ROOM }, body: { paddingBottom: ROOM / 2 } }}
      />
      <Row sx={{ flexWrap: 'nowrap', justifyContent: 'space-between', mb: 0.5 }}>
        <Typography sx={{ fontWeight: 600, minWidth: 0 }}>
          Did you {text ? 'send the text to' : 'call'} {callee.name}?
        </Typography>
        <IconButton aria-label="Do not log it" onClick={forget} sx={{ mr: -0.5 }}>
          <X />
        </IconButton>
      </Row>
      <Row sx={{ '&& > *': { flex: 1 } }}>
        {text ? (
          <Button {...MAIN} disabled={logText.isPending} onClick={() => logText.mutate(text)}>
            Yes, log it
          </Button>
        ) : (
          <DraftScope value={`unlogged ${callee.type} ${callee.id}`}>
            <LogCallButton callee={callee} {...MAIN} />
            <TextButton callee={callee} />
          </DraftScope>
        )}
      </Row>
    </Paper>
  );
}
