import { ResponseField } from '../../platform/http/dto.js';
import { type Source, SOURCES } from './profiles.js';
import { type Measure, MEASURES } from './scoring.js';

const VERDICTS = ['met', 'partly', 'missed', 'not_known'] as const;

export class ScoreReasonDto {
  @ResponseField('skills', { enum: MEASURES, description: 'Each skill has a reason of its own.' })
  measure: Measure;
  @ResponseField('met', { enum: VERDICTS }) verdict: (typeof VERDICTS)[number];
  @ResponseField('Solar sales') text: string;
  @ResponseField('resume', { enum: SOURCES, nullable: true }) source: Source | null;
  @ResponseField('Led residential solar sales in Geelong', { nullable: true }) quote: string | null;
}

export class ScoreReasonsDto {
  @ResponseField(false, {
    description:
      'Their skills are not known and count as half, or neither skills nor experience were measured. A client sees no such figure.',
  })
  isEstimate: boolean;

  @ResponseField('4 of 5 skills, 6 km away, $5,000 over budget') scoreSummary: string;

  @ResponseField('1 of 1 skill, 6 km away. From the resume: Quoting (“Quoting on site”)', {
    description: 'The summary, then what came from the resume.',
  })
  explanation: string;

  @ResponseField([ScoreReasonDto]) scoreReasons: ScoreReasonDto[];
}

export class ScoreDto extends ScoreReasonsDto {
  @ResponseField(87, { nullable: true, description: 'Null with nothing to score on.' }) score:
    number | null;
}
