import { CaseStudy, Figure, Founder, Testimonial } from '../../core/settings/site.dto.js';
import { Shown } from '../../platform/http/dto.js';

const SAMPLE = { description: 'Still has made-up content that ships, which the page must say.' };

export class TestimonialDto extends Testimonial {
  @Shown(false, SAMPLE) isSample: boolean;
}

export class FounderDto extends Founder {
  @Shown(false, SAMPLE) isSample: boolean;
}

export class CaseStudyDto extends CaseStudy {
  @Shown(false, SAMPLE) isSample: boolean;
}

/** All that the site's pages are rendered from. It is public by nature. */
export class SiteContentDto {
  @Shown('https://example.com') publicUrl: string;
  @Shown('Firstday Hiring') tradingName: string;
  @Shown('51 824 753 556', { nullable: true }) abn: string | null;
  @Shown('(03) 5550 0100') phone: string;
  @Shown('hello@example.com') email: string;
  @Shown('1 Example Street, Melbourne VIC 3000') address: string;
  @Shown('VIC') state: string;
  @Shown('Australia/Melbourne') timeZone: string;
  @Shown('09:00') opensAt: string;
  @Shown('17:00') closesAt: string;
  @Shown(3500_00) defaultFeeCents: number;
  @Shown(['Sales Representative']) roleTitles: string[];
  @Shown([Figure]) figures: Figure[];
  @Shown(2, { nullable: true }) averageReplyHours: number | null;
  @Shown([TestimonialDto]) testimonials: TestimonialDto[];
  @Shown([FounderDto]) founders: FounderDto[];
  @Shown([CaseStudyDto]) caseStudies: CaseStudyDto[];
  @Shown('AW-123456789/AbC-D_efG', { nullable: true }) googleAdsConversion: string | null;
  @Shown('G-ABC123XYZ9', { nullable: true }) googleAnalyticsId: string | null;
}
