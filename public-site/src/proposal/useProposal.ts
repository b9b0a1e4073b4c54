import type { PublicProposalDto } from '@firstday/backend/api';
import { useCallback, useEffect, useState } from 'react';
import { type ApiError, asApiError, get, post } from '../api';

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

  return { proposal, error, load, setProposal };
}
