import { Button } from '@mui/material';
import { CheckCheck } from 'lucide-react';
import { useListContext } from 'react-admin';
import type { Dismissal } from './useDismissal';

interface DismissButtonProps {
  dismissal: Dismissal;
  baseFilter: { isDismissed: boolean };
  /** Those that are ticked. Without it, the button is for all that match the filter. */
  ticked?: { ids: number[]; clear: () => void };
}

export function DismissButton({ dismissal, baseFilter, ticked }: DismissButtonProps) {
  const list = useListContext();
  const filter = { ...baseFilter, ...(list.filterValues as object) };
  if (ticked) {
    const onClick = () => {
      dismissal.set(ticked.ids, !filter.isDismissed);
      ticked.clear();
    };
    return (
      <Button size="small" onClick={onClick}>
        {filter.isDismissed ? 'Restore' : 'Dismiss'}
      </Button>
    );
  }
  if (filter.isDismissed || !list.total || list.total < 2) return null;
  return (
    <Button onClick={() => dismissal.set(filter, true)}>
      <CheckCheck /> Dismiss all {list.total.toLocaleString('en-AU')}
    </Button>
  );
}
