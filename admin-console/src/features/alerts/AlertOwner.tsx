// Unlike other lists, Alerts opens on one's own and the unassigned, so Everyone's is itself a filter.
import { ANYONE } from '@firstday/backend/alerts';
import { SCOPES } from '@firstday/backend/scopes';
import { use } from 'react';
import { ChoiceControl } from '../../ui/list/filters/ChoiceControl';
import { Folded } from '../../ui/list/filters/folded';
import { NOBODY, useOwnerFilter } from '../../ui/list/filters/useOwnerFilter';
import { useAssignees } from '../../ui/lookups';
import { ScopeSwitch } from '../../ui/ScopeSwitch';

function useAlertScope() {
  const { me, owner, choose } = useOwnerFilter('assignedTo');
  const owners = { mine: me ?? 0, unassigned: NOBODY, everyone: ANYONE };
  return { owner, owners, choose, scope: SCOPES.find((scope) => owners[scope] === owner) };
}

export function AlertScope() {
  const { owner, owners, choose, scope } = useAlertScope();
  return (
    <ScopeSwitch
      value={owner === undefined ? ['mine', 'unassigned'] : (scope ?? null)}
      onChange={(chosen) => choose(owners[chosen])}
    />
  );
}

export function AlertOwnerFilter() {
  const { owner, choose, scope } = useAlertScope();
  const staff = useAssignees();
  // The switch already says so.
  if (use(Folded) && scope) return null;
  return (
    <ChoiceControl
      label="Owner"
      all="Yours and unassigned"
      choices={[{ id: ANYONE, name: 'Any owner' }, { id: NOBODY, name: 'Unassigned' }, ...staff]}
      value={owner}
      onChange={choose}
    />
  );
}
