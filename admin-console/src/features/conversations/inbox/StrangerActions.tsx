import type { ConversationDto, FileConversationDto } from '@firstday/backend/api';
import { tones } from '@firstday/backend/brand';
import { Autocomplete, Box, Button, TextField, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../../api/http';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { useAction } from '../../../ui/useAction';
import { useDebounced } from '../../../ui/useDebounced';
import { AddToRole } from '../../pipeline/AddToRole';

/** Puts mail from someone with no record on one. */
export function StrangerActions({
  conversation: { id, correspondent },
}: {
  conversation: ConversationDto;
}) {
  const [isChoosing, setChoosing] = useState(false);
  const send = (body: FileConversationDto) =>
    api.post('/api/admin/conversations/{id}/file', { path: { id }, body });
  const file = useAction(send, {
    failure: 'Failed to put it on a record',
    success: ({ about }) => `It is now on the ${about?.type ?? 'record'} ${about?.label ?? ''}`,
  });
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: '100%',
        gap: 1,
        p: 1.5,
        borderRadius: 1,
        bgcolor: tones.info.fill,
      }}
    >
      <Typography>{correspondent.address || 'This email'} is not on any record.</Typography>
      <Row>
        {correspondent.address &&
          (['lead', 'candidate'] as const).map((create) => (
            <Button
              key={create}
              size="small"
              disabled={file.isPending}
              onClick={() => file.mutate({ create })}
            >
              Make a {create}
            </Button>
          ))}
        {correspondent.address && (
          <AddToRole
            variant="outlined"
            source="email"
            intro={`${correspondent.address} becomes a candidate, with the resume that they attached if there is one, and joins its pipeline.`}
            candidateId={async () => (await send({ create: 'candidate' })).about?.id ?? 0}
          />
        )}
        <Button
          size="small"
          variant="text"
          aria-expanded={isChoosing}
          onClick={() => setChoosing(!isChoosing)}
        >
          Add to a record
        </Button>
      </Row>
      {isChoosing && <RecordChooser onChoose={(about) => file.mutate({ about })} />}
    </Box>
  );
}

function RecordChooser({ onChoose }: { onChoose: (about: FileConversationDto['about']) => void }) {
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim().slice(0, 200));
  const { data = [], isFetching } = useQuery({
    queryKey: ['search', q],
    queryFn: () => api.get('/api/admin/search', { query: { q } }),
    enabled: q !== '',
    placeholderData: keepPreviousData,
  });
  const options = data.flatMap(({ type, hits }) =>
    type === 'lead' || type === 'client' || type === 'candidate'
      ? hits.map((hit) => ({ ...hit, type }))
      : [],
  );
  return (
    <Autocomplete
      value={null}
      options={q ? options : []}
      loading={isFetching}
      filterOptions={(all) => all}
      getOptionKey={({ type, id }) => `${type} ${id}`}
      getOptionLabel={({ title }) => title}
      noOptionsText={q ? 'Nobody matches.' : 'Type a name.'}
      onInputChange={(_, text) => setTyped(text)}
      onChange={(_, chosen) => chosen && onChoose({ type: chosen.type, id: chosen.id })}
      renderOption={({ key, ...option }, { type, title, detail }) => (
        <li key={key} {...option}>
          <Box sx={{ minWidth: 0 }}>
            {title} ({type})<SecondaryText>{detail}</SecondaryText>
          </Box>
        </li>
      )}
      renderInput={(input) => <TextField {...input} autoFocus label="Lead, client or candidate" />}
    />
  );
}
