import { Tag } from '../../ui/Tag';

export const TotalTag = ({ of }: { of: number }) =>
  of > 0 && <Tag>{of.toLocaleString('en-AU')}</Tag>;
