import type { PublicJobDto } from '@firstday/backend/api';
import { salaryRange } from '@firstday/backend/money';
import { Building2, Clock, House, MapPin, Wallet } from 'lucide-react';
import { Details } from '../ui/Details';

export function JobDetails({ job }: { job: PublicJobDto }) {
  const { salaryMin, salaryMax } = job;
  return (
    <Details
      items={[
        [Building2, job.employer ?? job.industry],
        [MapPin, (!job.isRemote || (job.locality ?? job.state) !== null) && job.location],
        [House, job.isRemote && 'Fully remote'],
        [Wallet, (salaryMin ?? salaryMax) !== null && salaryRange(salaryMin, salaryMax)],
        [Clock, job.roleType],
      ]}
    />
  );
}
