import type { CandidateDto } from '@firstday/backend/api';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { Documents } from './Documents';
import { References } from './References';
import { RightToWork } from './RightToWork';
import { useChecks } from './useChecks';

export function ChecksPanel({ candidate }: { candidate: CandidateDto }) {
  const { data, error, refetch } = useChecks(candidate.id);
  return (
    <Panel title="Checks">
      {error && <LoadFailure error={error} retry={refetch} />}
      {!data && !error && <Placeholder />}
      {data && (
        <>
          <RightToWork candidateId={candidate.id} checks={data} />
          <References candidate={candidate} checks={data} />
          <Documents candidateId={candidate.id} documents={data.documents} />
        </>
      )}
    </Panel>
  );
}
