import { SCOPES } from '@firstday/backend/scopes';
import { ScopeSwitch } from '../../ScopeSwitch';
import { NOBODY, useOwnerFilter } from './useOwnerFilter';

export function ScopeFilter({ source }: { source: string }) {
  const { me, owner, choose } = useOwnerFilter(source);
  const owners = { mine: me ?? 0, unassigned: NOBODY, everyone: undefined };
  return (
    <ScopeSwitch
      value={SCOPES.find((scope) => owners[scope] === owner) ?? null}
      onChange={(scope) => choose(owners[scope])}
    />
  );
}
