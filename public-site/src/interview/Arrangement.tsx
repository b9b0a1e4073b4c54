import type { InterviewPageDto } from '@firstday/backend/api';
import { Clock, MapPin, UserRound, Video } from 'lucide-react';
import { Details } from '../ui/Details';
import './interview.css';

/** Who it is with, for how long and where. */
export function Arrangement({ page }: { page: InterviewPageDto }) {
  const { side, candidateName, interviewerName, companyName, minutes, place } = page;
  const other =
    side === 'client' ? candidateName : [interviewerName, companyName].filter(Boolean).join(', ');
  const isLink = place !== null && /^https:\/\/\S+$/.test(place);
  return (
    <div className="arrangement">
      <Details
        items={[
          [UserRound, other],
          [Clock, minutes && `${minutes} minutes`],
          isLink
            ? [
                Video,
                <a href={place} rel="noreferrer">
                  {place}
                </a>,
              ]
            : [MapPin, place],
        ]}
      />
    </div>
  );
}
