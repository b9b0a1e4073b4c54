import type { ProposalDto, PublicProposalDto } from '@firstday/backend/api';
import { useCallback, useEffect, useState } from 'react';
import { type ApiError, asApiError, get, post } from '../api';
import { useReading } from './useReading';

/** The API gives its own fields only to signed-in staff. */
export const isStaffView = (proposal: PublicProposalDto | ProposalDto): proposal is ProposalDto =>
  'token' in proposal;

export function useProposal(path: string) {
  const [proposal, setProposal] = useState<PublicProposalDto>();
  const [error, setError] = useState<ApiError>();

  const load = useCallback(
    () =>
      get<PublicProposalDto>(path).then(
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
    [path],
  );

  useEffect(() => {
    void load().then(async (isFound) => {
      // A view that goes uncounted is no concern of the reader's.
      if (isFound) await post(`${path}/track/view`).catch(() => undefined);
    });
  }, [load, path]);

  const isSealing = proposal?.sealStatus === 'pending';
  useEffect(() => {
    if (!isSealing) return;
    const timer = setInterval(() => void load(), 2_000);
    return () => clearInterval(timer);
  }, [isSealing, load]);

  useReading(path, proposal !== undefined && !isStaffView(proposal));

  return { proposal, error, load, setProposal };
}
