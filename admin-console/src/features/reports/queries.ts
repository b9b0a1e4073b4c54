import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import type { Period } from './periods';

/** The last period's figures stay on screen until the next one's arrive. */
const useReport = <Data>(key: unknown[], queryFn: () => Promise<Data>, enabled = true) =>
  useQuery({ queryKey: ['reports', ...key], queryFn, enabled, placeholderData: keepPreviousData });

export const useSales = (query: Period & { credit: 'first' | 'last' }) =>
  useReport(['sales', query], () => api.get('/api/admin/reports', { query }));

export const useExpectedFees = (enabled?: boolean) =>
  useReport(['expected-fees'], () => api.get('/api/admin/reports/expected-fees'), enabled);

export const useFillRate = (query: Period, enabled?: boolean) =>
  useReport(
    ['fill-rate', query],
    () => api.get('/api/admin/reports/fill-rate', { query }),
    enabled,
  );

export const useApplicants = (query: Period) =>
  useReport(['applicants', query], () => api.get('/api/admin/reports/applicants', { query }));

export const useTeamFigures = (query: Period) =>
  useReport(['team', query], () => api.get('/api/admin/reports/team', { query }));

export const usePromisesKept = (query: Period, enabled?: boolean) =>
  useReport(['promises', query], () => api.get('/api/admin/reports/promises', { query }), enabled);

export const useCampaignCosts = (query: Period, enabled?: boolean) =>
  useReport(
    ['campaign-costs', query],
    () => api.get('/api/admin/reports/campaign-costs', { query }),
    enabled,
  );

export const useConversions = (query: Period) =>
  useReport(['conversions', query], () => api.get('/api/admin/reports/conversions', { query }));

export const useAgedReceivables = (on: string) =>
  useReport(['aged', on], () => api.get('/api/admin/reports/aged-receivables', { query: { on } }));

export const useGst = (query: Period) =>
  useReport(['gst', query], () => api.get('/api/admin/reports/gst', { query }));

export const useCampaignNames = () =>
  useReport(['campaigns'], () => api.get('/api/admin/campaign-spend/campaigns'));

export const useSpend = ({ from, to }: Period) =>
  useReport(['spend', from, to], () =>
    api.get('/api/admin/campaign-spend', {
      query: {
        filter: JSON.stringify({ overlapsFrom: from, overlapsTo: to }),
        sort: '["startsOn","DESC"]',
        range: '[0,999]',
      },
    }),
  );
