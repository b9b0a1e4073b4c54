import type { ProposalVersionDto, PublicProposalDto } from '@firstday/backend/api';
import { formatDate } from '@firstday/backend/dates';
import { useEffect, useState } from 'react';
import { asApiError, get } from '../api';
import { Notice } from '../ui/Notice';
import { Changes } from './Changes';

/** Left out while there is only one version to speak of. */
export function Versions({ path, proposal }: { path: string; proposal: PublicProposalDto }) {
  const [versions, setVersions] = useState<ProposalVersionDto[] | string>([]);
  const [isOpen, setOpen] = useState(false);
  const { version, document } = proposal;
  useEffect(() => {
    get<ProposalVersionDto[]>(`${path}/versions`).then(setVersions, (error: unknown) =>
      setVersions(asApiError(error).message),
    );
  }, [path, version]);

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
              {isOpen && earlier && <Changes path={path} from={earlier} to={versionNumber} />}
            </li>
          );
        })}
      </ol>
    </details>
  );
}
