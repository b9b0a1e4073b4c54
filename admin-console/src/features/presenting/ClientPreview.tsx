import type { ContentsInputDto } from '@firstday/backend/api';
import { PREVIEW_PATH } from '@firstday/backend/shortlists';
import { Box, Button } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { api, downloadFor } from '../../api/http';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { useAction } from '../../ui/useAction';
import { useDebounced } from '../../ui/useDebounced';
import { contentsOf, type PresentationPath, type PresentValues } from './contents';

/** The portal's own page draws it, from what the server would send, so it cannot differ. */
export function ClientPreview({ path, client }: { path: PresentationPath; client: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState<number>();
  const contents = contentsOf(useWatch<PresentValues>() as PresentValues);
  const typed = useDebounced(
    JSON.stringify({
      ...contents,
      pitch: (contents.pitch as string | null)?.trim() ? contents.pitch : '…',
    }),
  );
  const { data: shown, error } = useQuery({
    queryKey: ['presentation-preview', path, typed],
    queryFn: () =>
      api.post('/api/admin/job-roles/{id}/presentations/{candidateId}/preview', {
        path,
        body: JSON.parse(typed) as ContentsInputDto,
      }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const pdf = useAction(
    () =>
      downloadFor('/api/admin/job-roles/{id}/presentations/{candidateId}/pdf', {
        path,
        body: contents,
      }),
    {
      failure: 'Failed to make the PDF',
    },
  );

  useEffect(() => {
    function listen({ source, data }: MessageEvent<{ height: number }>) {
      if (source === frame.current?.contentWindow) setHeight(data.height);
    }
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);
  const isReady = height !== undefined;
  useEffect(() => {
    if (isReady && shown) frame.current?.contentWindow?.postMessage(shown, location.origin);
  }, [isReady, shown]);

  return (
    <Panel
      title={`What ${client} will see`}
      action={
        <Button size="small" disabled={pdf.isPending} onClick={() => pdf.mutate()}>
          <Download /> PDF
        </Button>
      }
    >
      {error && <Notice severity="warning">{error.message}</Notice>}
      <Box
        component="iframe"
        ref={frame}
        title="Preview of the client’s portal"
        src={PREVIEW_PATH}
        sx={{
          display: 'block',
          width: '100%',
          height: Math.max(height ?? 0, 240),
          border: 0,
          borderRadius: 1,
          opacity: error ? 0.5 : 1,
        }}
      />
    </Panel>
  );
}
