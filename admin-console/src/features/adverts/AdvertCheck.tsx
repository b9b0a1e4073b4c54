import type { CheckAdvertDto } from '@firstday/backend/api';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useFormState, useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { Notice } from '../../ui/Notice';
import { useDebounced } from '../../ui/useDebounced';

const FIELDS = [
  'title',
  'location',
  'roleType',
  'industry',
  'skills',
  'advertHtml',
  'commission',
  'namesClient',
] as const;

/** Says what a form's wording gives away of an unnamed client, before it is saved. */
export function AdvertCheck({ roleId }: { roleId: number }) {
  const values = useWatch<CheckAdvertDto>();
  const { errors } = useFormState();
  const filled = FIELDS.filter((field) => String(values[field] ?? '').trim() !== '');
  const body = useDebounced(JSON.stringify(values, filled));
  const { data } = useQuery({
    queryKey: ['advert-check', roleId, body],
    queryFn: () =>
      api.post('/api/admin/job-roles/{id}/advert/check', {
        path: { id: roleId },
        body: JSON.parse(body) as CheckAdvertDto,
      }),
    placeholderData: keepPreviousData,
  });
  // A refusal is already shown beside its field.
  if (FIELDS.some((field) => field in errors)) return null;
  const text = data?.problem ? `${data.problem}.` : data?.warning;
  return text && <Notice severity="warning">{text}</Notice>;
}
