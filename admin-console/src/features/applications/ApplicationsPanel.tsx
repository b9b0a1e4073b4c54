import type { CandidateDto } from '@firstday/backend/api';
import { Related } from '../../ui/record/Related';
import { AddToRole } from '../pipeline/AddToRole';
import { StageMoves } from '../pipeline/moving/StageMoves';
import { Score } from '../scores/Score';
import { ApplicationActions } from './ApplicationActions';
import { ApplicationDetail } from './ApplicationDetail';
import { ApplicationStage } from './ApplicationStage';

/** The roles that a candidate applied for or was added to, with their stage in each. */
export function ApplicationsPanel({ candidate }: { candidate: CandidateDto }) {
  const filter = { candidateId: candidate.id };
  return (
    <StageMoves>
      <Related
        title="Roles"
        resource="applications"
        filter={{ ...filter, hasApplied: [true, false] }}
        empty="Not in any role’s pipeline."
        action={<AddToRole {...filter} />}
        line={(one) => ({
          resource: 'roles',
          id: one.jobRoleId,
          name: `${one.roleTitle} at ${one.clientName}`,
          start: <Score value={one.score} isEstimate={one.isEstimate} />,
          detail: <ApplicationDetail application={one} beside={candidate} />,
          end: (
            <>
              <ApplicationStage application={one} />
              <ApplicationActions application={one} />
            </>
          ),
        })}
      />
    </StageMoves>
  );
}
