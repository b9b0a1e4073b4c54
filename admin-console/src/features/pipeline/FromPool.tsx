import type { JobRoleDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { STAGE } from '@firstday/backend/pipeline';
import { count } from '@firstday/backend/text';
import { Box, Button, InputAdornment, OutlinedInput, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/http';
import { useRecords } from '../../api/records';
import { Passages } from '../../ui/list/Passages';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { CANDIDATE_STATUS } from '../../ui/statuses';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { useDebounced } from '../../ui/useDebounced';
import { Score } from '../scores/Score';
import { ScoreReasons } from '../scores/ScoreReasons';

const STEPS = [5, 20, 50, 150];

interface Person {
  id: number;
  name: string;
  detail: ReactNode;
  start?: ReactNode;
}

/** The best matches who are not yet in a role’s pipeline, or whoever a search finds. */
export function FromPool({ role }: { role: JobRoleDto }) {
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim());
  const [step, setStep] = useState(0);
  const limit = STEPS[step] ?? 0;
  // One more than is shown, to know whether there are more.
  const best = useQuery({
    queryKey: ['roles', 'getOne', role.id, 'ranking', limit],
    queryFn: () =>
      api.get('/api/admin/job-roles/{id}/ranking', {
        path: { id: role.id },
        query: { limit: limit + 1, among: 'pool' },
      }),
    placeholderData: keepPreviousData,
    enabled: !q,
  });
  const found = useRecords(
    'candidates',
    {
      filter: { q },
      pagination: { page: 1, perPage: limit + 1 },
      sort: { field: 'createdAt', order: 'DESC' },
    },
    { enabled: Boolean(q), placeholderData: keepPreviousData },
  );
  const { error, refetch } = q ? found : best;
  const people: Person[] | undefined = q
    ? found.data?.map(({ id, fullName, location, status, passages }) => ({
        id,
        name: fullName,
        detail: (
          <>
            {location && `${location} · `}
            {CANDIDATE_STATUS[status][0]}
            <Passages of={passages} />
          </>
        ),
      }))
    : best.data?.map(({ candidate, ...fit }) => ({
        id: candidate.id,
        name: candidate.fullName,
        detail: <ScoreReasons of={fit} />,
        start: <Score value={fit.score} isEstimate={fit.isEstimate} />,
      }));

  return (
    <Panel title="From the pool">
      <OutlinedInput
        fullWidth
        type="search"
        size="small"
        placeholder="Search names, skills and resumes"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        inputProps={{ 'aria-label': 'Search the pool', maxLength: LIMITS.search }}
        startAdornment={
          <InputAdornment position="start">
            <Search />
          </InputAdornment>
        }
      />
      <Typography variant="h3" sx={{ mt: 2, mb: 1 }}>
        {q
          ? `${found.total === undefined ? 'People' : count(found.total, 'person', 'people')} found`
          : 'Best matches'}
      </Typography>
      {!q && role.skills.length === 0 && Boolean(people?.length) && (
        <Box sx={{ mb: 1.5 }}>
          <Notice severity="info">
            Edit the role and add the skills that it needs. They are half of the score.
          </Notice>
        </Box>
      )}
      {error && <LoadFailure error={error} retry={refetch} />}
      {!people && !error && <Placeholder />}
      {people?.length === 0 && (
        <SecondaryText>
          {q ? 'Try other words.' : 'Nobody else is available. Publish the role, or add resumes.'}
        </SecondaryText>
      )}
      {people && people.length > 0 && <Lines jobRoleId={role.id} people={people.slice(0, limit)} />}
      {people && people.length > limit && step < STEPS.length - 1 && (
        <Button size="small" variant="text" onClick={() => setStep(step + 1)}>
          Show more
        </Button>
      )}
    </Panel>
  );
}

function Lines({ jobRoleId, people }: { jobRoleId: number; people: Person[] }) {
  const { data: joined } = useRecords(
    'applications',
    {
      filter: { jobRoleId, candidateId: people.map(({ id }) => id), hasApplied: [true, false] },
      pagination: { page: 1, perPage: 1_000 },
    },
    { placeholderData: keepPreviousData },
  );
  const add = useAction(
    (candidateId: number) =>
      api.post('/api/admin/applications', { body: { candidateId, jobRoleId } }),
    {
      failure: 'Failed to add them',
      success: ({ fullName, stage }) => `${fullName} is in ${STAGE[stage][0]}`,
    },
  );
  return people.map((person) => {
    const stage = joined?.find(({ candidateId }) => candidateId === person.id)?.stage;
    const end = stage ? (
      <Tag tone={STAGE[stage][1]}>In the pipeline: {STAGE[stage][0]}</Tag>
    ) : (
      <Button size="small" aria-label={`Add ${person.name}`} onClick={() => add.mutate(person.id)}>
        <Plus /> Add
      </Button>
    );
    return <RelatedLine key={person.id} resource="candidates" {...person} end={end} />;
  });
}
