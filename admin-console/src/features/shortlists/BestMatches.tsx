import type { JobRoleDto } from '@firstday/backend/api';
import { Box, Button } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { Score } from '../scores/Score';
import { ScoreReasons } from '../scores/ScoreReasons';
import { AddToShortlist } from './AddToShortlist';

const STEPS = [5, 20, 50, 150];

export function BestMatches({ role }: { role: JobRoleDto }) {
  const [step, setStep] = useState(0);
  const limit = STEPS[step] ?? 0;
  const { data, error, refetch } = useQuery({
    queryKey: ['roles', 'getOne', role.id, 'ranking', limit],
    // One more than is shown, to know whether there are more.
    queryFn: () =>
      api.get('/api/admin/job-roles/{id}/ranking', {
        path: { id: role.id },
        query: { limit: limit + 1 },
      }),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel title="Best matches in the pool">
      {role.skills.length === 0 && Boolean(data?.length) && (
        <Box sx={{ mb: 1.5 }}>
          <Notice severity="info">
            Edit the role and add the skills that it needs. They are half of the score.
          </Notice>
        </Box>
      )}
      {error && <LoadFailure error={error} retry={refetch} />}
      {!data && !error && <Placeholder />}
      {data?.length === 0 && (
        <SecondaryText>
          Nobody else is available. Publish the role, or add resumes under Candidates.
        </SecondaryText>
      )}
      {data?.slice(0, limit).map(({ candidate: { id, fullName }, ...fit }) => (
        <RelatedLine
          key={id}
          resource="candidates"
          id={id}
          name={fullName}
          detail={<ScoreReasons of={fit} />}
          start={<Score value={fit.score} isEstimate={fit.isEstimate} />}
          end={<AddToShortlist candidateId={id} jobRoleId={role.id} name={fullName} />}
        />
      ))}
      {data && data.length > limit && step < STEPS.length - 1 && (
        <Button size="small" variant="text" onClick={() => setStep(step + 1)}>
          Show more
        </Button>
      )}
    </Panel>
  );
}
