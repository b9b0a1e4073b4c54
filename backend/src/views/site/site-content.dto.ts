import { BrandDto } from '../../core/settings/brand/brand.dto.js';
import { LandingSettings } from '../../core/settings/landing.dto.js';
import { CaseStudy, Figure, Founder, Testimonial } from '../../core/settings/site.dto.js';
import { ResponseField } from '../../platform/http/dto.js';

const SAMPLE = { description: 'Still has made-up content that ships, which the page must say.' };

export class TestimonialDto extends Testimonial {
  @ResponseField(false, SAMPLE) isSample: boolean;
}

export class FounderDto extends Founder {
  @ResponseField(false, SAMPLE) isSample: boolean;
}

export class CaseStudyDto extends CaseStudy {
  @ResponseField(false, SAMPLE) isSample: boolean;
}

/** All that the site's pages are rendered from. It is public by nature. */
export class SiteContentDto {
  @ResponseField('https://example.com') publicUrl: string;
  @ResponseField('Firstday Hiring') tradingName: string;
  @ResponseField('51 824 753 556', { nullable: true }) abn: string | null;
  @ResponseField('(03) 5550 0100') phone: string;
  @ResponseField('hello@example.com') email: string;
  @ResponseField('1 Example Street, Melbourne VIC 3000') address: string;
  @ResponseField('VIC') state: string;
  @ResponseField('Australia/Melbourne') timeZone: string;
  @ResponseField('09:00') opensAt: string;
  @ResponseField('17:00') closesAt: string;
  @ResponseField(3500_00) defaultFeeCents: number;
  @ResponseField(10, { description: 'In business days.' }) guaranteeDays: number;
  @ResponseField(['Sales Representative']) roleTitles: string[];
  @ResponseField([Figure]) figures: Figure[];
  @ResponseField(2, { nullable: true }) averageReplyHours: number | null;
  @ResponseField([TestimonialDto]) testimonials: TestimonialDto[];
  @ResponseField([FounderDto]) founders: FounderDto[];
  @ResponseField([CaseStudyDto]) caseStudies: CaseStudyDto[];
  @ResponseField('AW-123456789/AbC-D_efG', { nullable: true }) googleAdsConversion: string | null;
  @ResponseField('G-ABC123XYZ9', { nullable: true }) googleAnalyticsId: string | null;
  @ResponseField(false, { description: 'Whether clients can pay through Stripe.' })
  usesStripe: boolean;
  @ResponseField(BrandDto) brand: BrandDto;
  @ResponseField('/favicon.svg?v=9f86d081') iconUrl: string;
  @ResponseField('/assets/social-card.png') socialCardUrl: string;
  @ResponseField(LandingSettings, { description: 'With its fields filled in.' })
  landing: LandingSettings;
  @ResponseField('How to hire nurses without paying commission') guideTitle: string;
  @ResponseField(true, { description: 'Whether examples may be about solar.' })
  hiresForSolar: boolean;
}
