import type { JobRoleDto } from '@firstday/backend/api';

export const isFull = ({ places, progress }: JobRoleDto) => progress.placed >= places;

export const isFilled = (role: JobRoleDto) => role.status === 'complete' || isFull(role);

export const isHiring = (role: JobRoleDto) => role.status !== 'closed' && !isFilled(role);
