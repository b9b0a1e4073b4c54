import type { PipelineEntryDto } from '@firstday/backend/api';
import { useGetList } from 'react-admin';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { pipelineResource } from '../pipeline/queries';
import { PresentButton } from '../presenting/PresentButton';
import { Score } from '../scores/Score';
import { AddToShortlist } from './AddToShortlist';

const SHOWN = 8;

/** The best of those who have been screened and are not on the shortlist. */
export function ReadyToShortlist({ roleId }: { roleId: number }) {
  const {
    data = [],
    error,
    refetch,
  } = useGetList<PipelineEntryDto>(pipelineResource(roleId), {
    filter: { stage: 'screened' },
    sort: { field: 'score', order: 'DESC' },
    pagination: { page: 1, perPage: 100 },
  });
  const ready = data.filter(({ matchId }) => matchId === null).slice(0, SHOWN);
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (ready.length === 0) return null;
  return (
    <Panel title="Screened, and not yet shortlisted">
      {ready.map((entry) => (
        <RelatedLine
          key={entry.id}
          resource="candidates"
          id={entry.candidateId}
          name={entry.fullName}
          detail={entry.location}
          start={<Score value={entry.score} isEstimate={entry.isEstimate} />}
          end={
            <>
              <AddToShortlist {...entry} applicationId={entry.id} name={entry.fullName} />
              <PresentButton
                pair={entry}
                name={entry.fullName}
                variant="contained"
                color="secondary"
              />
            </>
          }
        />
      ))}
    </Panel>
  );
}
