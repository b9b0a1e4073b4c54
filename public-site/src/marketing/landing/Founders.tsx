import { UserRound } from 'lucide-react';
import { useContent } from '../../content';
import { SampleMark } from '../parts/SampleMark';

export function Founders() {
  const { founders, landing } = useContent();
  if (founders.length === 0) return null;
  return (
    <section className="section section-white">
      <div className="container split">
        <div className="section-head">
          <h2>{landing.foundersHeading}</h2>
          <p className="lead">{landing.foundersLead}</p>
        </div>
        <ul className="founders">
          {founders.map(({ name, role, bio, photoUrl, isSample }, index) => (
            <li key={index}>
              {photoUrl ? (
                <img
                  className="portrait"
                  src={photoUrl}
                  alt={name}
                  width={480}
                  height={480}
                  loading="lazy"
                />
              ) : (
                <div className="portrait">
                  <UserRound />
                </div>
              )}
              <div>
                {isSample && <SampleMark>Sample: not a real person</SampleMark>}
                <h3>{name}</h3>
                <p className="eyebrow">{role}</p>
              </div>
              <p>{bio}</p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
