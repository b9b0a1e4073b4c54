import type { MergeDto, MergeFieldDto, MergePreviewDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, Button, Card, FormControlLabel, Radio, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { api, messageOf } from '../../../api/http';
import { isStale } from '../../../ui/form/failures';
import { Notice } from '../../../ui/Notice';
import { Page } from '../../../ui/Page';
import { Placeholder } from '../../../ui/Placeholder';
import { RecordFailure } from '../../../ui/record/RecordFailure';
import { RecordLink } from '../../../ui/RecordLink';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { hairline } from '../../../ui/surfaces';
import { formatDate } from '../../../ui/time';
import { useAction } from '../../../ui/useAction';
import { usePeople } from '../usePeople';

const LINE = {
  display: 'grid',
  alignItems: 'center',
  columnGap: 1,
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: '150px repeat(2, minmax(0, 1fr))' },
  px: 2,
  py: 1,
};
const LABEL = { gridColumn: { xs: '1 / -1', sm: 'auto' }, color: 'text.secondary' };

const reasonOf = (error: unknown) =>
  isStale(error)
    ? 'Someone has just changed one of them. Check your choices, which now show that, and merge again.'
    : messageOf(error);

export function MergePage() {
  const { noun, path, back } = usePeople();
  const { id = '', otherId = '' } = useParams();
  const { data, error, refetch } = useQuery({
    queryKey: ['merge', 'getOne', path, id, otherId],
    queryFn: () =>
      api.get(`${path}/{id}/merge/{otherId}`, {
        path: { id: Number(id), otherId: Number(otherId) },
      }),
    gcTime: 0,
  });
  return (
    <Page
      title={`Merge two ${noun}s`}
      subtitle="Where they differ, choose what to keep."
      back={back}
    >
      {error ? (
        <RecordFailure noun={noun} error={error} retry={refetch} />
      ) : data ? (
        <Choices {...data} />
      ) : (
        <Placeholder />
      )}
    </Page>
  );
}

function Choices({ kept, other, fields }: MergePreviewDto) {
  const { resource, noun, path } = usePeople();
  const navigate = useNavigate();
  const [take, setTake] = useState<string[]>([]);
  const page = `/${resource}/${kept.id}/show`;
  const body: MergeDto = {
    otherId: other.id,
    take,
    updatedAt: kept.updatedAt,
    otherUpdatedAt: other.updatedAt,
  };
  const merge = useAction(() => api.post(`${path}/{id}/merge`, { path: { id: kept.id }, body }), {
    failure: `Failed to merge the ${noun}s`,
    reasonOf,
    success: `The two ${noun}s are now one`,
    deletesFrom: 'merge',
    onDone: () => navigate(page, { replace: true }),
  });
  const choose = (name: string, isOther: boolean) =>
    setTake([...take.filter((one) => one !== name), ...(isOther ? [name] : [])]);

  return (
    <Stack spacing={2} sx={{ maxWidth: 900 }}>
      <Card>
        <Box sx={{ ...LINE, py: 1.5, bgcolor: colours.paper }}>
          <Box sx={LABEL} />
          {[kept, other].map(({ id, name, createdAt }) => (
            <Box key={id} sx={{ pl: 1 }}>
              <RecordLink resource={resource} id={id}>
                {name}
              </RecordLink>
              <SecondaryText>Added {formatDate(createdAt)}</SecondaryText>
            </Box>
          ))}
        </Box>
        {fields.map((field) => (
          <Choice
            key={field.name}
            field={field}
            isOther={take.includes(field.name)}
            onChoose={choose}
          />
        ))}
      </Card>
      <Notice severity="info">
        Both histories are kept, with their notes, mail
        {noun === 'client'
          ? ', roles and proposals'
          : noun === 'candidate'
            ? ' and skills'
            : ' and forms'}
        . What you do not choose is written in the history. A merge cannot be undone.
      </Notice>
      {merge.error && <Notice severity="error">{reasonOf(merge.error)}</Notice>}
      <Row sx={{ justifyContent: 'end' }}>
        <Button variant="text" component={Link} to={page}>
          Cancel
        </Button>
        <Button
          variant="contained"
          color="secondary"
          disabled={merge.isPending}
          onClick={() => merge.mutate()}
        >
          Merge into one {noun}
        </Button>
      </Row>
    </Stack>
  );
}

interface ChoiceProps {
  field: MergeFieldDto;
  isOther: boolean;
  onChoose: (name: string, isOther: boolean) => void;
}

function Choice({ field: { name, label, kept, other }, isOther, onChoose }: ChoiceProps) {
  if (kept === null && other === null) return null;
  const differ = kept !== null && other !== null && kept !== other;
  return (
    <Box
      role={differ ? 'radiogroup' : 'group'}
      aria-label={label}
      sx={{ ...LINE, borderTop: hairline }}
    >
      <Typography variant="body2" sx={LABEL}>
        {label}
      </Typography>
      {[kept, other].map((value, side) =>
        differ ? (
          <FormControlLabel
            key={side}
            label={value}
            control={
              <Radio
                size="small"
                name={name}
                checked={isOther === (side === 1)}
                onChange={() => onChoose(name, side === 1)}
              />
            }
            sx={{ m: 0, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
          />
        ) : (
          <Typography
            key={side}
            color={value === null ? 'textSecondary' : undefined}
            sx={{ pl: 1, whiteSpace: 'pre-line' }}
          >
            {value ?? 'Blank'}
          </Typography>
        ),
      )}
    </Box>
  );
}
