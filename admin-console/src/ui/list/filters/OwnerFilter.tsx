import { use } from 'react';
import { useAssignees } from '../../lookups';
import { ChoiceControl } from './ChoiceControl';
import { Folded } from './folded';
import { NOBODY, useOwnerFilter } from './useOwnerFilter';

export function OwnerFilter({ source }: { source: string }) {
  const { me, owner, choose } = useOwnerFilter(source);
  const staff = useAssignees();
  const isFolded = use(Folded);
  // The switch beside it already says so.
  if (isFolded && (owner === me || owner === NOBODY || staff.length === 0)) return null;
  const hasLeft = typeof owner === 'number' && !staff.some(({ id }) => id === owner);
  const choices = [
    { id: NOBODY, name: 'Unassigned' },
    ...staff,
    ...(hasLeft ? [{ id: owner, name: 'Someone who no longer has access' }] : []),
  ];
  return (
    <ChoiceControl
      label="Owner"
      all="Any owner"
      choices={choices}
      value={owner}
      onChange={choose}
    />
  );
}
