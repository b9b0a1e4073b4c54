import type { ProposalVersionDto, PublicProposalDto } from '@firstday/backend/api';
import { formatDate } from '@firstday/backend/dates';
import { useEffect, useState } from 'react';
import { api, asApiError } from '../api';
import { Notice } from '../ui/Notice';
import { Changes } from './Changes';

/** Left out while there is only one version to speak of. */
export function Versions({ token, proposal }: { token: string; proposal: PublicProposalDto }) {
  const [versions, setVersions] = useState<ProposalVersionDto[] | string>([]);
  const [isOpen, setOpen] = useState(false);
  const { version, document } = proposal;
  useEffect(() => {
    api
      .get('/api/proposals/{id}/versions', { path: { id: token } })
      .then(setVersions, (error: unknown) => setVersions(asApiError(error).message));
  }, [token, version]);

  if (typeof versions === 'string') {
    return version > 1 && <Notice>Earlier versions could not be loaded. {versions}</Notice>;
  }
  if (versions.length < 2) return null;
  return (
    <details className="versions no-print" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Version history: see what changed</summary>
      <ol>
        {versions.map(({ versionNumber, createdAt }, index) => {
          const earlier = versions[index + 1]?.versionNumber;
          return (
            <li key={versionNumber}>
              <p>
                <strong>Version {versionNumber}</strong>
                {` · ${formatDate(createdAt, document.agency.timeZone)}`}
                {versionNumber === version && ' · shown on this page'}
              </p>
              {isOpen && earlier && <Changes token={token} from={earlier} to={versionNumber} />}
            </li>
          );
        })}
      </ol>
    </details>
  );
}
