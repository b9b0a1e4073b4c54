import type { TemplateDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { plainWords } from '@firstday/backend/text';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

const ALL_BY_NAME = { sort: '["name","ASC"]', range: `[0,${LIMITS.pageMax - 1}]` };

export const useTemplates = () =>
  useQuery({
    queryKey: ['templates'],
    queryFn: () => api.get('/api/admin/templates', { query: ALL_BY_NAME }),
  });

/** Those whose name or subject has every word of a search. */
export function matching(templates: TemplateDto[], search: string): TemplateDto[] {
  const words = plainWords(search).split(' ');
  return templates.filter(({ name, subject }) => {
    const text = plainWords(`${name} ${subject}`);
    return words.every((word) => text.includes(word));
  });
}
