import type { ClientDto, LeadDto } from '@firstday/backend/api';

export type Followed = LeadDto | ClientDto;
export type Plan = Pick<Followed, 'followUpOn' | 'followUpOwner'>;
