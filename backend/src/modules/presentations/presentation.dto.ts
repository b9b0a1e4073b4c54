import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  FlagField,
  InstantField,
  NumberField,
  Satisfies,
  TextField,
  TextListField,
} from '../../platform/http/fields.js';
import { type Consent, CONSENTS, PRESENTATION_LIMITS } from '../../shared/shortlists.js';
import { SharedDto } from '../shortlists/match.dto.js';

const MOST = PRESENTATION_LIMITS;
const PITCH = 'Four years of in-home solar sales, and top of the team for the last two.';
const FACT = { nullable: true, max: MOST.fact };

/** Whatever is left out, or null, is not shown. */
export class ContentsInputDto {
  @Satisfies(
    (text: string) => text.split('\n').length <= MOST.lines,
    `must be at most ${MOST.lines} lines, to fit on one page`,
  )
  @TextField(PITCH, { long: true, max: MOST.pitch, message: 'Say why they are worth meeting' })
  pitch: string;

  @TextField('Geelong, VIC', FACT) location?: string | null;
  @NumberField(4, { min: 0, max: 80, nullable: true }) yearsExperience?: number | null;

  @Satisfies(
    (skills: string[]) => skills.every(({ length }) => length <= MOST.skill),
    `must each be at most ${MOST.skill} characters`,
  )
  @TextListField(['Solar sales'], { optional: true, max: MOST.skills })
  skills?: string[];

  @TextField('$80,000 plus commission', FACT) payExpectation?: string | null;
  @TextField('2 weeks', FACT) notice?: string | null;
  @FlagField() includesResume?: boolean;
  @FlagField({ optional: true, description: 'Which checks they passed, and no more.' })
  includesChecks?: boolean;
  @FlagField() includesContactDetails?: boolean;
  @FlagField() includesScore?: boolean;
}

export class SavePresentationDto extends ContentsInputDto {
  @ChoiceField(CONSENTS, {
    nullable: true,
    description:
      'How they agreed to be put forward. With none it is a draft, which no client reads.',
  })
  consent?: Consent | null;

  @FlagField({
    optional: true,
    description: 'Also share them with the client, which needs `consent`.',
  })
  shares?: boolean;

  @InstantField({
    nullable: true,
    description:
      'As it was read, so null for a first draft. If it has been saved since, the response is 409.',
  })
  updatedAt?: string | null;
}

export class PortalCandidateDto extends IdDto {
  @ResponseField('Sam Okafor') name: string;
  @ResponseField('sam@example.com', { nullable: true }) email: string | null;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField('Geelong, VIC', { nullable: true }) location: string | null;
  @ResponseField(PITCH, { nullable: true, description: 'Why they are worth meeting.' })
  experienceSummary: string | null;
  @ResponseField(4, { nullable: true }) yearsExperience: number | null;
  @ResponseField(['Solar sales', 'HubSpot']) skills: string[];
  @ResponseField('$80,000 plus commission', { nullable: true }) payExpectation: string | null;
  @ResponseField('2 weeks', { nullable: true }) notice: string | null;
  @ResponseField(['Right to work checked']) checks: string[];
  @ResponseField('/api/portal/matches/42/resume', { nullable: true }) resumeUrl: string | null;
  @ResponseField('/api/portal/matches/42/profile', {
    nullable: true,
    description: 'A one-page PDF.',
  })
  profileUrl: string | null;
}

/** All that a client can learn of a candidate. */
export class ShownDto {
  @ResponseField(87, { nullable: true, description: 'Null unless staff chose to show it.' })
  matchScore: number | null;
  @ResponseField(PortalCandidateDto) candidate: PortalCandidateDto;
}

/** What there is to include, as the candidate's record has it now. */
export class AvailableDto {
  @ResponseField('Geelong, VIC', { nullable: true }) location: string | null;
  @ResponseField(4, { nullable: true }) yearsExperience: number | null;
  @ResponseField(['Solar sales']) skills: string[];
  @ResponseField('$80,000', { nullable: true }) payExpectation: string | null;
  @ResponseField('2 weeks', { nullable: true }) notice: string | null;
  @ResponseField('sam-okafor.pdf', { nullable: true, description: 'Its name, or its link.' })
  resume: string | null;
  @ResponseField('/api/admin/resumes/7/file', { nullable: true }) resumeUrl: string | null;
  @ResponseField(['Right to work checked']) checks: string[];
  @ResponseField('sam@example.com', { nullable: true }) email: string | null;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField(87, { nullable: true, description: 'Null if it is only an estimate.' }) score:
    number | null;
}

class ScreeningNoteDto {
  @ResponseField('Results') label: string;
  @ResponseField('Closed 40 systems last quarter.') value: string;
}

export class PresentationDto {
  @ResponseField('Sam Okafor') candidateName: string;
  @ResponseField(9, { nullable: true }) matchId: number | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) sharedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'Null for a first draft, which starts from the screening notes.',
  })
  updatedAt: Date | null;

  @ResponseField(PITCH) pitch: string;
  @ResponseField('Geelong, VIC', { nullable: true }) location: string | null;
  @ResponseField(4, { nullable: true }) yearsExperience: number | null;
  @ResponseField(['Solar sales']) skills: string[];
  @ResponseField('$80,000 plus commission', { nullable: true }) payExpectation: string | null;
  @ResponseField('2 weeks', { nullable: true }) notice: string | null;
  @ResponseField(true) includesResume: boolean;
  @ResponseField(true) includesChecks: boolean;
  @ResponseField(false) includesContactDetails: boolean;
  @ResponseField(false) includesScore: boolean;

  @ResponseField('phone', { enum: CONSENTS, nullable: true }) consent: Consent | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) consentedAt: Date | null;
  @ResponseField('Mia Tran', { nullable: true }) consentTakenByName: string | null;

  @ResponseField(AvailableDto) available: AvailableDto;
  @ResponseField([ScreeningNoteDto], { description: 'From their phone screen for this role.' })
  screeningNotes: ScreeningNoteDto[];
}

export class SavedPresentationDto extends PresentationDto {
  @ResponseField(SharedDto, { nullable: true }) shared: SharedDto | null;
}
