import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { API_PATHS, type ResourceWith } from '../../api/resources';

export type Tagged = ResourceWith<'/tags'>;

export const TAGGED_NOUNS: Record<Tagged, string> = {
  leads: 'lead',
  clients: 'client',
  candidates: 'candidate',
  roles: 'role',
};

export const isTagged = (resource: string): resource is Tagged => resource in TAGGED_NOUNS;

/** The tags in use on one kind of record. */
export const useTags = (resource: Tagged, enabled = true) =>
  useQuery({
    queryKey: [resource, 'tags'],
    queryFn: () => api.get(`${API_PATHS[resource]}/tags`),
    enabled,
  });
