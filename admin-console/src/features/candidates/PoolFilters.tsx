import { SlidersHorizontal } from 'lucide-react';
import { use } from 'react';
import { useListContext } from 'react-admin';
import { DialogButton } from '../../ui/DialogButton';
import { FilterChip } from '../../ui/list/filters/FilterChip';
import { Folded } from '../../ui/list/filters/folded';
import { describe, type PoolFilter } from './pool-filter';
import { PoolFilterDialog } from './PoolFilterDialog';

/** Skills, distance, years and salary: set in a dialog, and each shown with a way to drop it. */
export function PoolFilters() {
  const list = useListContext();
  const isFolded = use(Folded);
  const values = list.filterValues as PoolFilter;
  // An address may give one skill without a list.
  const filter = { ...values, skills: [...new Set([values.skills ?? []].flat())] };
  function change(changes: PoolFilter) {
    const entries = Object.entries({ ...values, ...changes });
    list.setFilters(Object.fromEntries(entries.filter(([, value]) => String(value ?? '') !== '')));
  }
  return (
    <>
      {!isFolded && (
        <DialogButton
          dialog={(close) => <PoolFilterDialog filter={filter} onApply={change} onClose={close} />}
        >
          <SlidersHorizontal /> Skills, place and pay
        </DialogButton>
      )}
      {describe(filter).map(([label, without]) => (
        <FilterChip key={label} label={label} onRemove={() => change(without)} />
      ))}
    </>
  );
}
