import type { ProposalDto, PublicProposalDto } from '@firstday/backend/api';
import { useCallback, useEffect, useState } from 'react';
import { api, type ApiError, asApiError } from '../api';
import { useReading } from './useReading';

/** The API gives its own fields only to signed-in staff. */
export const isStaffView = (proposal: PublicProposalDto | ProposalDto): proposal is ProposalDto =>
  'token' in proposal;

export function useProposal(token: string) {
  const [proposal, setProposal] = useState<PublicProposalDto>();
  const [error, setError] = useState<ApiError>();

  const load = useCallback(
    () =>
      api.get('/api/proposals/{id}', { path: { id: token } }).then(
        (loaded) => {
          setProposal(loaded);
          setError(undefined);
          return true;
        },
        (thrown: unknown) => {
          setError(asApiError(thrown));
          return false;
        },
      ),
    [token],
  );

  useEffect(() => {
    void load().then(async (isFound) => {
      // A view that goes uncounted is no concern of the reader's.
      if (isFound)
        await api
          .post('/api/proposals/{id}/track/view', { path: { id: token } })
          .catch(() => undefined);
    });
  }, [load, token]);

  const isSealing = proposal?.sealStatus === 'pending';
  useEffect(() => {
    if (!isSealing) return;
    const timer = setInterval(() => void load(), 2_000);
    return () => clearInterval(timer);
  }, [isSealing, load]);

  useReading(token, proposal !== undefined && !isStaffView(proposal));

  return { proposal, error, load, setProposal };
}
