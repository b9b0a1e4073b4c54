/** The one place that decides what a client sees of a candidate: in the portal, its preview and the PDF. */
import { type EntityManager, In, IsNull, Not } from 'typeorm';
import { present } from '../../platform/http/dto.js';
import type { Match } from '../shortlists/match.entity.js';
import { PortalCandidateDto, type ShownDto } from './presentation.dto.js';
import { type Contents, Presentation } from './presentation.entity.js';

const NAME_ONLY = {
  pitch: null,
  location: null,
  yearsExperience: null,
  skills: [],
  payExpectation: null,
  notice: null,
  checks: [],
  email: null,
  phone: null,
  score: null,
  includesResume: false,
};

type Entry = Pick<
  Match,
  'id' | 'candidate' | 'showsRecord' | 'scoreOverride' | 'resumeId' | 'resumeUrl'
>;

/** As it was for those who were shared before there were presentations. */
function fromRecord({ candidate }: Entry, score: number | null) {
  const { experience: pitch, location, yearsExperience, skills, email, phone } = candidate;
  return {
    ...NAME_ONLY,
    pitch,
    location,
    yearsExperience,
    skills,
    email,
    phone,
    score,
    includesResume: true,
  };
}

/** `recordScore` is needed only for an entry that shows the record. */
export function shownOf(
  entry: Entry,
  contents?: Contents,
  recordScore: number | null = null,
): ShownDto {
  const shown =
    contents ??
    (entry.showsRecord
      ? fromRecord(entry, recordScore)
      : { ...NAME_ONLY, score: entry.scoreOverride });
  const path = `/api/portal/matches/${entry.id}`;
  const resumeUrl = entry.resumeId ? `${path}/resume` : entry.resumeUrl;
  return {
    matchScore: shown.score === null ? null : (entry.scoreOverride ?? shown.score),
    candidate: present(PortalCandidateDto, {
      ...shown,
      id: entry.candidate.id,
      name: entry.candidate.fullName,
      experienceSummary: shown.pitch,
      resumeUrl: shown.includesResume ? resumeUrl : null,
      profileUrl: contents ? `${path}/profile` : null,
    }),
  };
}

/** The presentations that clients may read, by shortlist entry. */
export async function readyPresentations(
  tx: EntityManager,
  matchIds: number[],
): Promise<Map<number, Presentation>> {
  const ready = await tx.findBy(Presentation, { matchId: In(matchIds), consent: Not(IsNull()) });
  return new Map(ready.map((one) => [one.matchId, one]));
}
