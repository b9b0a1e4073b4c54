import { Related } from '../../ui/record/Related';
import { Score } from '../scores/Score';
import { ApplicationActions } from './ApplicationActions';
import { ApplicationDetail } from './ApplicationDetail';

/** A role's applicants, or the roles that a candidate applied for. */
export function ApplicationsPanel({
  filter,
}: {
  filter: { jobRoleId: number } | { candidateId: number };
}) {
  const isOfRole = 'jobRoleId' in filter;
  return (
    <Related
      title={isOfRole ? 'Applicants' : 'Applications'}
      resource="applications"
      filter={filter}
      line={(one) => ({
        ...(isOfRole
          ? { resource: 'candidates', id: one.candidateId, name: one.fullName }
          : {
              resource: 'roles',
              id: one.jobRoleId,
              name: `${one.roleTitle} at ${one.clientName}`,
            }),
        start: <Score value={one.score} isEstimate={one.isEstimate} />,
        detail: <ApplicationDetail application={one} />,
        end: <ApplicationActions application={one} />,
      })}
    />
  );
}
