import type { DateColumnDto, ImportResultDto, paths } from '@firstday/backend/api';
import type { OperationOf, OptionsOf } from '@firstday/backend/api-client';
import { LIMITS } from '@firstday/backend/limits';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../../api/http';
import { type ResourceWith, API_PATHS } from '../../../api/resources';
import { useSingleMutation } from '../../../api/useSingleMutation';
import { useReload } from '../../../ui/useAction';

/** A file as it was when chosen. The browser refuses to read one that has been saved again since. */
export interface Chosen {
  key: string;
  file: File;
}

type Sending = Omit<
  OptionsOf<OperationOf<paths, 'post', '/api/admin/candidates/import'>>,
  'signal'
>;

/** For a spreadsheet that goes in with something else, such as a zip of resumes. */
export interface Companion {
  send: (sending: Sending) => Promise<ImportResultDto>;
  /** The button's, which works even if no row would change anything. */
  label: string;
}

const newKey = () => Math.random().toString(36).slice(2);

export async function choose(file: File): Promise<Chosen> {
  if (file.size > LIMITS.importMegabytes * 1e6) {
    throw new Error(
      `The file is larger than the limit of ${LIMITS.importMegabytes} MB. Split it, and import each part.`,
    );
  }
  return { key: newKey(), file: new File([await file.arrayBuffer()], file.name) };
}

// Each of these sends the whole file, so none is repeated unasked. `useReload` passes over `import`.
const ONCE = { staleTime: Infinity, gcTime: 0, refetchOnReconnect: false };

/** One file's way through reading its columns, previewing and importing. */
export function useImport(
  resource: ResourceWith<'/import/columns'>,
  { key, file }: Chosen,
  companion?: Companion,
) {
  const path = API_PATHS[resource];
  const reload = useReload();
  const [sheet, setSheet] = useState('');
  const [corrected, setCorrected] = useState<string[]>();
  const [dateOrder, setDateOrder] = useState<DateColumnDto['order']>();
  // Kept while the next preview loads, so that the control stays under the pointer.
  const [dateColumns, setDateColumns] = useState<DateColumnDto[]>([]);

  const columns = useQuery({
    ...ONCE,
    queryKey: ['import', key, sheet],
    queryFn: () => api.post(`${path}/import/columns`, { form: { file, sheet } }),
  });
  const mapping = corrected ?? columns.data?.columns.map(({ field }) => field);
  const post = companion?.send ?? ((sending: Sending) => api.post(`${path}/import`, sending));
  const send = (dryRun: boolean) =>
    post({
      query: { dryRun: dryRun ? 'true' : 'false', withSkippedFile: 'true', progressId: key },
      form: { file, sheet, mapping: JSON.stringify(mapping), dateOrder },
    });
  const preview = useQuery({
    ...ONCE,
    queryKey: ['import', key, sheet, mapping, dateOrder],
    queryFn: () => send(true),
    enabled: mapping !== undefined,
  });
  if (preview.data && preview.data.dateColumns !== dateColumns)
    setDateColumns(preview.data.dateColumns);
  const run = useSingleMutation({ mutationFn: () => send(false), onSettled: () => reload() });

  const isWorking = run.isPending || preview.isFetching;
  const progress = useQuery({
    queryKey: ['import', key, 'progress', run.isPending, mapping, dateOrder],
    queryFn: () => api.get('/api/admin/imports/{progressId}', { path: { progressId: key } }),
    enabled: isWorking,
    refetchInterval: 500,
  });

  return {
    columns,
    mapping,
    preview,
    run,
    percent: progress.data?.percent ?? undefined,
    correct: (column: number, field: string) =>
      setCorrected(mapping?.map((one, at) => (at === column ? field : one))),
    forget: () => setCorrected(columns.data?.columns.map(({ guess }) => guess)),
    dates: { columns: dateColumns, chosen: dateOrder, onChoose: setDateOrder },
    chooseSheet: (name: string) => {
      setSheet(name);
      setCorrected(undefined);
      setDateOrder(undefined);
    },
  };
}
