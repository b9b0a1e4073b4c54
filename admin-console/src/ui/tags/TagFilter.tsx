import { hasTag, joinTags, withoutTags } from '@firstday/backend/tags';
import { use } from 'react';
import { useListContext } from 'react-admin';
import { DialogButton } from '../DialogButton';
import { dialogOnDemand } from '../dialogOnDemand';
import { ChoiceControl } from '../list/filters/ChoiceControl';
import { FilterChip } from '../list/filters/FilterChip';
import { Folded } from '../list/filters/folded';
import { type Tagged, useTags } from './useTags';

const ManageTags = dialogOnDemand(async () => (await import('./ManageTags')).ManageTags);

/** Each tag that is chosen narrows the list further. */
export function TagFilter({ resource }: { resource: Tagged }) {
  const list = useListContext();
  const values = list.filterValues as { tags?: unknown };
  const chosen = joinTags(
    [values.tags].flat().filter((tag) => typeof tag === 'string'),
    [],
  );
  const isOpen = !use(Folded);
  const { data: known = [] } = useTags(resource, isOpen);
  const choose = (tags: string[]) =>
    list.setFilters({ ...values, tags: tags.length > 0 ? tags : undefined });

  function follow(name: string, newName: string) {
    if (hasTag(chosen, name)) choose(joinTags(withoutTags(chosen, [name]), [newName]));
  }
  function drop(name: string) {
    if (hasTag(chosen, name)) choose(withoutTags(chosen, [name]));
  }
  return (
    <>
      {isOpen && known.length > 0 && (
        <ChoiceControl
          label="Tag"
          all={chosen.length > 0 ? 'And the tag…' : 'Any tag'}
          choices={known
            .filter(({ name }) => !hasTag(chosen, name))
            .map(({ name }) => ({ id: name, name }))}
          value={undefined}
          onChange={(tag) => tag && choose([...chosen, String(tag)])}
        />
      )}
      {chosen.map((tag) => (
        <FilterChip
          key={tag}
          label={`Tag: ${tag}`}
          onRemove={() => choose(withoutTags(chosen, [tag]))}
        />
      ))}
      {isOpen && (
        <DialogButton
          size="small"
          variant="text"
          dialog={(close) => (
            <ManageTags resource={resource} onRenamed={follow} onDeleted={drop} onClose={close} />
          )}
        >
          Manage tags
        </DialogButton>
      )}
    </>
  );
}
