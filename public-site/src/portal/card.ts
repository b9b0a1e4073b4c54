import type { PortalMatchDto, PortalRoleDto } from '@firstday/backend/api';

export type CardDialog =
  'profile' | 'invite' | 'times' | 'propose' | 'move' | 'cancel' | 'reject' | 'offer' | 'withdraw';

export interface CardProps {
  match: PortalMatchDto;
  role: PortalRoleDto;
  onOpen: (dialog?: CardDialog) => void;
}
