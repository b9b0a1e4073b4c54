import type { GoLiveTaskDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useGoLiveTasks = () =>
  useQuery({ queryKey: ['go-live'], queryFn: () => api<GoLiveTaskDto[]>('GET', 'admin/go-live') });
