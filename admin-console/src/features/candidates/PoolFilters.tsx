import { Button } from '@mui/material';
import { SlidersHorizontal, X } from 'lucide-react';
import { useListContext } from 'react-admin';
import { DialogButton } from '../../ui/DialogButton';
import { tagStyle } from '../../ui/Tag';
import { describe, type PoolFilter } from './pool-filter';
import { PoolFilterDialog } from './PoolFilterDialog';

/** Skills, distance, years and salary: set in a dialog, and each shown with a way to drop it. */
export function PoolFilters() {
  const list = useListContext();
  const values = list.filterValues as PoolFilter;
  // An address may give one skill without a list.
  const filter = { ...values, skills: [...new Set([values.skills ?? []].flat())] };
  function change(changes: PoolFilter) {
    const entries = Object.entries({ ...values, ...changes });
    list.setFilters(Object.fromEntries(entries.filter(([, value]) => String(value ?? '') !== '')));
  }
  return (
    <>
      <DialogButton
        dialog={(close) => <PoolFilterDialog filter={filter} onApply={change} onClose={close} />}
      >
        <SlidersHorizontal /> More filters
      </DialogButton>
      {describe(filter).map(([label, without]) => (
        <Button
          key={label}
          size="small"
          variant="text"
          aria-label={`Remove filter: ${label}`}
          onClick={() => change(without)}
          sx={{ ...tagStyle('info'), maxWidth: '100%', px: 1.25, overflowWrap: 'anywhere' }}
        >
          {label} <X />
        </Button>
      ))}
    </>
  );
}
