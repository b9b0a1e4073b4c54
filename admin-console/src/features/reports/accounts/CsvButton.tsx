import { Button } from '@mui/material';
import { Download } from 'lucide-react';
import { useAction } from '../../../ui/useAction';

export function CsvButton({ download }: { download: () => Promise<void> }) {
  const save = useAction(download, { failure: 'Failed to export' });
  return (
    <Button size="small" disabled={save.isPending} onClick={() => save.mutate()}>
      <Download /> Download CSV
    </Button>
  );
}
