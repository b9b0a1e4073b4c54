import { STAGE } from '@firstday/backend/pipeline';
import { StatusSelect } from '../../../ui/record/StatusSelect';
import type { Movable } from './rules';
import { useStageMoves } from './StageMoves';

/** For use inside `StageMoves`. */
export function StageSelect({ entry }: { entry: Movable }) {
  const { moving, move } = useStageMoves();
  const saving = moving.find(({ id }) => id === entry.id);
  return (
    <span data-stage-of={entry.id}>
      <StatusSelect
        labels={STAGE}
        noun="stage"
        value={(saving ?? entry).stage}
        of={entry.fullName}
        isBusy={Boolean(saving)}
        onChange={(stage) => move([entry], stage)}
      />
    </span>
  );
}
