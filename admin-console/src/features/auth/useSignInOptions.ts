import type { SignInOptionsDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useSignInOptions = (token = '') =>
  useQuery({
    queryKey: ['auth', 'options', token],
    queryFn: () =>
      api<SignInOptionsDto>('GET', `admin/sign-in-options?token=${encodeURIComponent(token)}`),
    staleTime: Infinity,
  });
