import type { ApplicationDto } from '@firstday/backend/api';
import { Tag } from '../../ui/Tag';
import { StageSelect } from '../pipeline/moving/StageSelect';

export const ApplicationStage = ({ application }: { application: ApplicationDto }) =>
  application.isCurrent ? <StageSelect entry={application} /> : <Tag>Earlier application</Tag>;
