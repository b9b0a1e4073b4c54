import type { PublicJobDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatSalary, salaryRange } from '@firstday/backend/money';
import {
  Building2,
  CalendarClock,
  Clock,
  House,
  MapPin,
  Target,
  TrendingUp,
  Wallet,
} from 'lucide-react';
import { Details } from '../ui/Details';

export function JobDetails({ job }: { job: PublicJobDto }) {
  const { salaryMin, salaryMax, onTargetEarnings, closesOn } = job;
  return (
    <Details
      items={[
        [Building2, job.employer ?? job.industry],
        [MapPin, (!job.isRemote || (job.locality ?? job.state) !== null) && job.location],
        [House, job.isRemote && 'Fully remote'],
        [Wallet, (salaryMin ?? salaryMax) !== null && salaryRange(salaryMin, salaryMax)],
        [TrendingUp, job.commission],
        [Target, onTargetEarnings ? `${formatSalary(onTargetEarnings)} on-target earnings` : null],
        [Clock, job.roleType],
        [CalendarClock, closesOn && `Apply by ${formatCalendarDate(closesOn)}`],
      ]}
    />
  );
}
