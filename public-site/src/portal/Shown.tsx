/** What a client reads of a candidate. Staff's preview is drawn with these too. */
import type { ShownDto } from '@firstday/backend/api';
import { count, excerpt } from '@firstday/backend/text';
import {
  BriefcaseBusiness,
  CalendarClock,
  Download,
  FileText,
  Mail,
  MapPin,
  Phone,
  ShieldCheck,
  Wallet,
} from 'lucide-react';
import { telHref } from '../content';
import { Chips } from '../ui/Chips';
import { Details } from '../ui/Details';

const Score = ({ matchScore }: ShownDto) =>
  matchScore !== null && (
    <p className="score">
      <strong>{matchScore}%</strong> match
    </p>
  );

function Facts({
  candidate: { location: place, yearsExperience: years, payExpectation, notice },
}: ShownDto) {
  return (
    <Details
      items={[
        [MapPin, place],
        [BriefcaseBusiness, years !== null && count(years, 'year')],
        [Wallet, payExpectation && `Expects ${payExpectation}`],
        [CalendarClock, notice && `Notice: ${notice}`],
      ]}
    />
  );
}

const Checks = ({ candidate: { checks } }: ShownDto) =>
  checks.length > 0 && (
    <div className="checks">
      <Details items={checks.map((check) => [ShieldCheck, check])} />
    </div>
  );

/** The top of a card. */
export function Summary({ shown, onOpen }: { shown: ShownDto; onOpen?: () => void }) {
  const { name, experienceSummary: pitch, skills } = shown.candidate;
  return (
    <>
      <div className="candidate-head">
        <h3>
          {onOpen ? (
            <button type="button" onClick={onOpen}>
              {name}
            </button>
          ) : (
            name
          )}
        </h3>
        <Score {...shown} />
      </div>
      {pitch && <p className="pitch">{excerpt(pitch, 220)}</p>}
      <Facts {...shown} />
      <Checks {...shown} />
      <Chips items={skills} atMost={3} />
    </>
  );
}

/** All of it, for a dialog. */
export function FullProfile({ shown }: { shown: ShownDto }) {
  const { experienceSummary: pitch, skills, phone, email, resumeUrl, profileUrl } = shown.candidate;
  return (
    <>
      {pitch && <p className="pitch as-typed">{pitch}</p>}
      <Facts {...shown} />
      <Checks {...shown} />
      <Chips items={skills} />
      <Details
        items={[
          [Phone, phone && <a href={telHref(phone)}>{phone}</a>],
          [
            Mail,
            email && (
              <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>
            ),
          ],
          [
            FileText,
            resumeUrl && (
              <a href={resumeUrl} target="_blank" rel="noreferrer">
                Resume
              </a>
            ),
          ],
          [
            Download,
            profileUrl && (
              <a href={profileUrl} download>
                One-page profile (PDF)
              </a>
            ),
          ],
        ]}
      />
    </>
  );
}
