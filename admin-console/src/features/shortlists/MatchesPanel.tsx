import type { MatchDto } from '@firstday/backend/api';
import type { ReactNode } from 'react';
import { RecordContextProvider } from 'react-admin';
import { useRecords } from '../../api/records';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { MatchLine } from './MatchLine';

type Side = { jobRoleId: number } | { candidateId: number };

const ALL = {
  pagination: { page: 1, perPage: 1_000 },
  sort: { field: 'id', order: 'ASC' },
} as const;

interface MatchesPanelProps {
  title: string;
  filter: Side;
  /** With none, the panel is left out when it has nothing to show. */
  empty?: string;
  action?: (matches: MatchDto[]) => ReactNode;
}

export function MatchesPanel({ title, filter, empty, action }: MatchesPanelProps) {
  const { data, error, refetch } = useRecords('matches', { ...ALL, filter });
  const interviews = useRecords('interviews', {
    ...ALL,
    filter: { ...filter, status: ['proposed', 'confirmed'] },
  });
  if (!empty && !error && !data?.length) return null;
  return (
    <Panel title={title} action={<Row>{action?.(data ?? [])}</Row>}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {interviews.error && !error && (
        <LoadFailure error={interviews.error} retry={interviews.refetch} />
      )}
      {data?.length === 0 && <SecondaryText>{empty}</SecondaryText>}
      {data?.map((match) => (
        <RecordContextProvider key={match.id} value={match}>
          <MatchLine
            match={match}
            isOnRole={'jobRoleId' in filter}
            interviews={interviews.data?.filter(({ matchId }) => matchId === match.id) ?? []}
          />
        </RecordContextProvider>
      ))}
    </Panel>
  );
}
