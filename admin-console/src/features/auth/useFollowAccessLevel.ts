import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { noteAccessLevel } from '../../api/level';
import { useProfile } from '../../ui/lookups';

const CHECKS = { queryKey: ['auth', 'canAccess'] };

/** Redraws the console when an admin changes the access level of whoever has it open. */
export function useFollowAccessLevel(): void {
  const queryClient = useQueryClient();
  const level = useProfile().data?.role;
  useEffect(() => {
    if (level && noteAccessLevel(level)) void queryClient.resetQueries(CHECKS);
  }, [level, queryClient]);
  // The next person to sign in may have another level.
  useEffect(() => () => queryClient.removeQueries(CHECKS), [queryClient]);
}
