import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api } from '../../api/http';

const POLL = 4_000;
/** A third of the time for which the server believes one. */
const HEARTBEAT = 10_000;
/** Stepping past someone is not opening them. */
const GLANCE = 400;

/** Returns a look-up of the colleagues who have each of a role's applications open, by name. */
export function usePresence(roleId: number): (applicationId: number) => string[] {
  const { data = [] } = useQuery({
    queryKey: ['presence', roleId],
    queryFn: () => api.get('/api/admin/job-roles/{id}/presence', { path: { id: roleId } }),
    refetchInterval: POLL,
  });
  return (id) => data.filter((one) => one.applicationId === id).map((one) => one.staffName);
}

/** Tells colleagues that this application is open. A failure only lets the mark expire. */
export function useHeartbeat(id: number): void {
  useEffect(() => {
    let sent: Promise<unknown> | undefined;
    function beat() {
      if (document.hidden) return;
      sent = api.put('/api/admin/applications/{id}/presence', { path: { id } }).catch(() => null);
    }
    const first = setTimeout(beat, GLANCE);
    const rest = setInterval(beat, HEARTBEAT);
    document.addEventListener('visibilitychange', beat);
    return () => {
      clearTimeout(first);
      clearInterval(rest);
      document.removeEventListener('visibilitychange', beat);
      sent
        ?.then(() => api.delete('/api/admin/applications/{id}/presence', { path: { id } }))
        .catch(() => null);
    };
  }, [id]);
}
