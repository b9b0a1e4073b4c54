import type { OwnApplicationDto } from '@firstday/backend/api';

export interface PartProps {
  application: OwnApplicationDto;
  onChange: (application: OwnApplicationDto) => void;
}
