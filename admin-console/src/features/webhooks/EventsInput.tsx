import {
  WEBHOOK_EVENT_LIST,
  WEBHOOK_EVENT_TYPES,
  type WebhookEventType,
} from '@firstday/backend/webhook-events';
import { Box, Button, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useId } from 'react';
import { useInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Row } from '../../ui/Row';
import { hairline } from '../../ui/surfaces';

const NONE_CHOSEN = 'Choose at least one event';
const hasSome = (events?: string[]) => (events?.length ? undefined : NONE_CHOSEN);

export function EventsInput() {
  const id = useId();
  const {
    field: { ref: focusOnError, onChange },
    fieldState,
  } = useInput({ source: 'events', validate: hasSome });
  const chosen = useWatch<{ events?: WebhookEventType[] }, 'events'>({ name: 'events' }) ?? [];
  const hasAll = chosen.length === WEBHOOK_EVENT_TYPES.length;
  const toggle = (type: WebhookEventType) =>
    onChange(WEBHOOK_EVENT_TYPES.filter((one) => chosen.includes(one) !== (one === type)));
  return (
    <div role="group" aria-labelledby={id}>
      <Row sx={{ justifyContent: 'space-between', mb: 0.5 }}>
        <Typography id={id} sx={{ fontWeight: 600 }}>
          Events
        </Typography>
        <Button
          ref={focusOnError}
          size="small"
          variant="text"
          onClick={() => onChange(hasAll ? [] : WEBHOOK_EVENT_TYPES)}
        >
          {hasAll ? 'Choose none' : 'Choose all'}
        </Button>
      </Row>
      {fieldState.invalid && (
        <Typography role="alert" variant="body2" color="error" sx={{ mb: 1 }}>
          {NONE_CHOSEN}
        </Typography>
      )}
      {WEBHOOK_EVENT_LIST.map(({ type, kind, meaning }, at) => (
        <FormControlLabel
          key={type}
          sx={{
            display: 'flex',
            m: 0,
            ...(kind !== WEBHOOK_EVENT_LIST[at - 1]?.kind && {
              mt: 0.5,
              pt: 0.5,
              borderTop: hairline,
            }),
          }}
          control={
            <Checkbox
              size="small"
              checked={chosen.includes(type)}
              onChange={() => toggle(type)}
              sx={{ p: 0.5, mr: 0.75 }}
            />
          }
          label={
            <Box
              component="span"
              sx={{
                display: 'grid',
                gridTemplateColumns: { sm: '210px 1fr' },
                alignItems: 'baseline',
                py: 0.25,
                typography: 'body2',
              }}
            >
              <code>{type}</code>{' '}
              <Box component="span" sx={{ color: 'text.secondary' }}>
                {meaning}
              </Box>
            </Box>
          }
        />
      ))}
    </div>
  );
}
