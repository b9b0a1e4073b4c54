import type { DifferenceDto } from '@firstday/backend/api';
import { useEffect, useState } from 'react';
import { asApiError, get } from '../api';

const MARKS = { kept: 'span', removed: 'del', added: 'ins' } as const;

/** What differs between two versions, with old words struck out and new ones marked. */
export function Changes({ path, from, to }: { path: string; from: number; to: number }) {
  const [found, setFound] = useState<DifferenceDto[] | string>('Comparing...');
  useEffect(() => {
    get<DifferenceDto[]>(`${path}/versions/${from}/compare/${to}`).then(
      (differences) => setFound(differences.length > 0 ? differences : 'The wording is the same.'),
      (error: unknown) => setFound(asApiError(error).message),
    );
  }, [path, from, to]);

  if (typeof found === 'string') return <p className="changes">{found}</p>;
  return (
    <dl className="changes">
      {found.map(({ label, passages }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {passages.map(({ text, change }, index) => {
              const Mark = MARKS[change];
              return <Mark key={index}>{text}</Mark>;
            })}
          </dd>
        </div>
      ))}
    </dl>
  );
}
