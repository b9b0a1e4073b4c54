import { useSyncExternalStore } from 'react';
import { isAllowed, onAccessLevel } from '../api/level';

/** Whether the signed-in staff member may do this. react-admin's own check answers only after a redraw. */
export const useCan = (action: string, resource: string): boolean =>
  useSyncExternalStore(onAccessLevel, () => isAllowed(action, resource));
