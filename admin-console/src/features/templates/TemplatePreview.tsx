import { type About, ABOUT_TYPES, type AboutType } from '@firstday/backend/about';
import { colours } from '@firstday/backend/brand';
import { LIMITS } from '@firstday/backend/limits';
import {
  fillIn,
  placeholderOf,
  TEMPLATE_FIELDS,
  type TemplateChannel,
} from '@firstday/backend/template-fields';
import { count } from '@firstday/backend/text';
import { Box, Stack, TextField, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { levelAllows } from '../../api/access';
import { api } from '../../api/http';
import { RICH_TEXT_STYLE } from '../../ui/form/inputs/RichTextStyle';
import { LoadFailure } from '../../ui/LoadFailure';
import { useProfile } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { useDebounced } from '../../ui/useDebounced';
import { RECORD_KINDS } from './record-kinds';
import { type Chosen, RecordChooser } from './RecordChooser';

const and = new Intl.ListFormat('en-AU');

/** The form's template as it would read for a real record. It starts on the newest that it suits. */
export function TemplatePreview({ channel }: { channel: TemplateChannel }) {
  const level = useProfile().data?.role;
  const suits = useWatch<{ suits?: AboutType[] }, 'suits'>({ name: 'suits' });
  const [picked, setPicked] = useState<AboutType>();
  const [chosen, setChosen] = useState<Partial<Record<AboutType, Chosen | null>>>({});
  const types = ABOUT_TYPES.filter(
    (one) => level && levelAllows(level, 'show', RECORD_KINDS[one].resource),
  );
  const type = picked ?? types.find((one) => suits?.includes(one)) ?? types[0];
  if (!type) return null;
  const record = chosen[type];

  return (
    <Panel title="Preview">
      <Stack spacing={2}>
        <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: { sm: '140px 1fr' } }}>
          <TextField
            select
            label="Preview on"
            value={type}
            onChange={({ target }) => setPicked(target.value as AboutType)}
            slotProps={{ select: { native: true } }}
          >
            {types.map((one) => (
              <option key={one} value={one}>
                {RECORD_KINDS[one].label}
              </option>
            ))}
          </TextField>
          <RecordChooser
            key={type}
            type={type}
            value={record}
            onChange={(one) => setChosen({ ...chosen, [type]: one })}
          />
        </Box>
        {record && <Filled channel={channel} about={{ type, id: record.id }} />}
        {record === null && (
          <SecondaryText>There is no {type} yet to fill the template from.</SecondaryText>
        )}
      </Stack>
    </Panel>
  );
}

const asHtml = (text: string) => Object.assign(document.createElement('p'), { innerText: text });

/** The HTML is the server's cleaned copy, or else escaped text. */
function Marked({ html }: { html: string }) {
  const marked = html
    .replace(/(?<=^|>)[^<]+/g, (text) =>
      fillIn(text, (field) => `<mark>${placeholderOf(field)}</mark>`),
    )
    .replaceAll('<a ', '<a target="_blank" rel="noreferrer" ');
  return (
    <Typography
      component="div"
      dangerouslySetInnerHTML={{ __html: marked }}
      sx={{ ...RICH_TEXT_STYLE, 'p:empty': { height: '1lh' } }}
    />
  );
}

function Filled({ channel, about }: { channel: TemplateChannel; about: About }) {
  const values = useWatch<{ subject: string | null; body: string | null }>();
  const subject = useDebounced(values.subject?.slice(0, LIMITS.shortText) ?? '');
  const body = useDebounced(values.body?.trim() ?? '');
  const { data, error, refetch } = useQuery({
    queryKey: ['template-preview', channel, subject, body, about],
    queryFn: () =>
      api.post('/api/admin/templates/preview', { body: { channel, subject, body, about } }),
    enabled: body !== '',
    placeholderData: keepPreviousData,
  });
  if (!body) return <SecondaryText>Write the message, and it shows here filled in.</SecondaryText>;
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data) return null;

  const isEmail = channel === 'email';
  const missing = data.missing.map((field) => TEMPLATE_FIELDS[field].toLowerCase());
  return (
    <>
      {missing.length > 0 && (
        <Notice severity="warning" role="status">
          There is no value here for {and.format(missing)}. Whoever writes is asked to fill in the
          gap before sending.
        </Notice>
      )}
      <Box sx={{ p: 2, border: hairline, borderRadius: 1.5, bgcolor: colours.paper }}>
        {data.subject && (
          <Box sx={{ pb: 1.25, mb: 1.5, borderBottom: hairline, '& p': { fontWeight: 600 } }}>
            <Marked html={asHtml(data.subject).outerHTML} />
          </Box>
        )}
        <Marked html={isEmail ? data.body : asHtml(data.body).outerHTML} />
      </Box>
      <SecondaryText>
        {isEmail
          ? 'The writer’s signature is added when it is sent.'
          : count(Array.from(data.body).length, 'character')}
      </SecondaryText>
    </>
  );
}
