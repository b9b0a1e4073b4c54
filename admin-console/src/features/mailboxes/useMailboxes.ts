import type { MailboxDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export type Whose = 'own' | 'shared';

/** It is still bringing in what the mailbox held when it was connected. */
export const isCatchingUp = ({ syncedAt, syncError, pastRead, pastTotal }: MailboxDto) =>
  !syncError && (!syncedAt || pastRead < pastTotal);

export const useMailboxes = () =>
  useQuery({
    queryKey: ['mailboxes'],
    queryFn: () => api.get('/api/admin/mailboxes'),
    refetchInterval: ({ state: { data } }) =>
      [data?.own, data?.shared].some((one) => one && isCatchingUp(one)) ? 1_500 : 5_000,
  });
