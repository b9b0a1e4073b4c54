import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import {
  EditOf,
  FlagField,
  NumberField,
  ObjectListField,
  Satisfies,
  TextField,
} from '../../platform/http/fields.js';

const PARAGRAPH = { long: true, max: 1_000 };

export class Figure {
  @TextField('250+', { max: 12 }) value: string;
  @TextField('roles filled', { max: 60 }) label: string;
}

export class Testimonial {
  @TextField('We had three interviews by Thursday.', PARAGRAPH) quote: string;
  @TextField('Sales manager') author: string;
  @TextField('Solar retailer, Geelong', { nullable: true }) business?: string | null;
}

export class Founder {
  @TextField('Mia Tran') name: string;
  @TextField('Co-founder') role: string;
  @TextField('Mia led sales teams for ten years.', PARAGRAPH) bio: string;

  @Satisfies(
    (path: string) => /^\/api\/site-photos\/[0-9a-f]{64}$/.test(path),
    'must be an uploaded photo',
  )
  @TextField('/api/site-photos/9f86…', { nullable: true, description: 'As its upload returned.' })
  photoUrl?: string | null;
}

export class CaseStudy {
  @TextField('Solar distributor') business: string;
  @TextField('Melbourne') location: string;
  @TextField('Two account managers before spring') headline: string;
  @TextField('Two reps had resigned.', PARAGRAPH) challenge: string;
  @TextField('We approached wholesalers’ reps.', PARAGRAPH) solution: string;
  @TextField('9 days', { max: 20 }) timeToHire: string;
  @TextField('$21,800', { max: 20 }) costSaved: string;
  @TextField('7', { max: 20 }) candidatesDelivered: string;
  @TextField('9/10', { max: 20 }) qualityScore: string;
  @TextField('I would have hired three of them.', PARAGRAPH) quote: string;
  @TextField('General manager') author: string;
}

export class SiteSettings {
  @ObjectListField(Figure, {
    min: 0,
    max: 7,
    description: 'The first three are under the headline.',
  })
  figures: Figure[];

  @NumberField(2, { min: 1, max: 4, nullable: true }) averageReplyHours: number | null;
  @FlagField({ description: 'The owner vouches for the figures.' }) figuresConfirmed: boolean;
  @ObjectListField(Testimonial, { min: 0, max: 6 }) testimonials: Testimonial[];
  @FlagField({ description: 'Clients are mailed a request when a guarantee ends.' })
  asksForTestimonials: boolean;
  @ObjectListField(Founder, { min: 0, max: 6 }) founders: Founder[];
  @ObjectListField(CaseStudy, { min: 0, max: 12 }) caseStudies: CaseStudy[];

  @Satisfies((id: string) => /^AW-\d+\/[\w-]+$/.test(id), 'must look like AW-123456789/AbC-D_efG')
  @TextField('AW-123456789/AbC-D_efG', { nullable: true })
  googleAdsConversion: string | null;

  @Satisfies((id: string) => /^G-[A-Z0-9]+$/.test(id), 'must look like G-ABC123XYZ9')
  @TextField('G-ABC123XYZ9', { nullable: true })
  googleAnalyticsId: string | null;
}

export class SiteSettingsDto extends SiteSettings {
  @ResponseField('site') id: string;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
}

export class UpdateSiteSettingsDto extends EditOf(SiteSettings) {}
