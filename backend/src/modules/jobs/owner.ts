import type { JobRole } from './job-role.entity.js';

/** Who looks after a role: its owner, or else whoever has its client. */
export const ownerOfRole = ({ assignedTo, clientCompany }: JobRole): number | null =>
  assignedTo ?? clientCompany.assignedTo;
