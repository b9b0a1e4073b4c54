import type { InterviewPageDto } from '@firstday/backend/api';
import { Clock, MapPin, UserRound, Video } from 'lucide-react';
import { Details } from '../ui/Details';
import './interview.css';
import { isLink, Place } from './Place';

/** Who it is with, for how long and where. */
export function Arrangement({ page }: { page: InterviewPageDto }) {
  const { side, candidateName, interviewerName, companyName, minutes, place } = page;
  const other =
    side === 'client' ? candidateName : [interviewerName, companyName].filter(Boolean).join(', ');
  return (
    <div className="arrangement">
      <Details
        items={[
          [UserRound, other],
          [Clock, minutes && `${minutes} minutes`],
          [isLink(place) ? Video : MapPin, place && <Place place={place} />],
        ]}
      />
    </div>
  );
}
