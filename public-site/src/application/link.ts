import type { OwnApplicationDto } from '@firstday/backend/api';

export const thisLink = () => ({ token: location.pathname.split('/')[2] ?? '' });

export interface PartProps {
  application: OwnApplicationDto;
  onChange: (application: OwnApplicationDto) => void;
}
