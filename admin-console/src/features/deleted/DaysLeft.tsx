import { DAY } from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';
import { useState } from 'react';
import { Tag } from '../../ui/Tag';

const SOON = 3;

export function DaysLeft({ until }: { until: string }) {
  const [now] = useState(Date.now);
  const days = Math.round((Date.parse(until) - now) / DAY);
  return (
    <Tag tone={days <= SOON ? 'warning' : 'neutral'}>
      {days < 1 ? 'Hours' : count(days, 'day')} left
    </Tag>
  );
}
