import { URGENCY } from './statuses';
import { StatusTag } from './StatusTag';

export const Urgency = ({ score }: { score: number }) => (
  <StatusTag labels={URGENCY} value={score} />
);
