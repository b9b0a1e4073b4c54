import { Page } from '../../platform/listing/page.js';
import { can, type Permission } from '../../shared/permissions.js';
import type { StaffActor } from './actor.js';

/** For a view across modules. A list that the viewer may not read is empty, and is not queried. */
export const pageIf = <Row>(
  { level }: StaffActor,
  permission: Permission,
  read: () => Promise<Page<Row>>,
): Promise<Page<Row>> => (can(level, permission) ? read() : Promise.resolve(new Page([], 0, 0)));
