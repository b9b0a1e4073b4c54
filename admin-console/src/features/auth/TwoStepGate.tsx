import { TWO_STEP_FIRST } from '@firstday/backend/session';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { messageOf } from '../../api/http';
import { setSessionLapsed } from '../../api/session';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { useProfile } from '../../ui/lookups';
import { admittedProfile } from './auth-provider';

const RequiredTwoStepPage = dialogOnDemand(
  async () => (await import('./RequiredTwoStepPage')).RequiredTwoStepPage,
);

/** Takes the console's place for someone who must set up two-step sign-in first. */
export function TwoStepGate({ children }: { children: ReactNode }) {
  const queryClient = useQueryClient();
  const isNeeded = (useProfile().data ?? admittedProfile())?.needsTwoStep ?? false;
  // It stays shut until they have seen their recovery codes.
  const [isShut, setShut] = useState(isNeeded);
  if (isNeeded && !isShut) {
    // So that open forms keep what was typed, as they do when a session runs out.
    setSessionLapsed(true);
    setShut(true);
  }

  // An admin may require it at any time, and the next refusal is the first sign of that.
  useEffect(
    () =>
      queryClient.getQueryCache().subscribe((event) => {
        if (event.type !== 'updated' || event.action.type !== 'error') return;
        if (messageOf(event.action.error) === TWO_STEP_FIRST)
          void queryClient.invalidateQueries({ queryKey: ['profile'] }, { cancelRefetch: false });
      }),
    [queryClient],
  );

  if (!isShut) return children;
  function open() {
    setSessionLapsed(false);
    setShut(false);
  }
  return <RequiredTwoStepPage isNeeded={isNeeded} onDone={open} />;
}
