import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Requires } from '../../core/access/requires.js';
import { MailService } from '../../core/mail/mail.service.js';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Config } from '../../platform/config/config.js';
import { ResponseField } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { headlineWarnings, landingWarnings, termsWarnings } from '../../shared/wording-warnings.js';
import { leftOvers, markSamples } from './samples.js';

const AREAS = [
  'business',
  'bank',
  'figures',
  'testimonials',
  'founders',
  'caseStudies',
  'environment',
  'proposals',
  'landing',
] as const;

export class GoLiveTaskDto {
  @ResponseField('Replace or remove 2 sample testimonials') text: string;
  @ResponseField('testimonials', { enum: AREAS, description: 'Where it is done.' })
  area: (typeof AREAS)[number];
}

@ApiTags('Settings')
@Controller('api/admin/go-live')
export class GoLiveController {
  constructor(
    private readonly config: Config,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
  ) {}

  @Get()
  @Requires('settings.manage')
  @Operation('List what is still to be replaced before going live', [GoLiveTaskDto])
  async tasks(): Promise<GoLiveTaskDto[]> {
    const business = await this.settings.get('business');
    const site = await this.settings.get('site');
    const content = markSamples(site);
    const tasks: GoLiveTaskDto[] = [];
    const add = (isNeeded: boolean, area: GoLiveTaskDto['area'], text: string) => {
      if (isNeeded) tasks.push({ area, text });
    };

    for (const field of ['phone', 'email', 'address'] as const) {
      add(business[field] === DEFAULT_BUSINESS[field], 'business', `Replace the example ${field}`);
    }
    add(business.abn === null, 'business', 'Add your ABN');
    add((await this.settings.get('bank')).bsb === null, 'bank', 'Add your bank details');
    const landing = await this.settings.get('landing');
    for (const { text } of termsWarnings(business.proposalTerms, business))
      tasks.push({ area: 'proposals', text });
    for (const { text } of landingWarnings(landing, business))
      tasks.push({ area: 'landing', text });
    for (const text of headlineWarnings(site.figures, business))
      tasks.push({ area: 'figures', text });
    add(
      !site.figuresConfirmed && (site.figures.length > 0 || site.averageReplyHours !== null),
      'figures',
      'Confirm that the headline figures are true of your agency',
    );
    for (const [area, one, several] of [
      ['testimonials', 'testimonial', 'testimonials'],
      ['founders', 'founder', 'founders'],
      ['caseStudies', 'case study', 'case studies'],
    ] as const) {
      const begun = leftOvers(site)[area];
      const left = content[area].filter(({ isSample }) => isSample).length - begun.length;
      add(left > 0, area, `Replace or remove ${left} sample ${left === 1 ? one : several}`);
      tasks.push(...begun.map((text) => ({ area, text })));
    }
    add(
      (await this.mail.delivery()) === 'held',
      'environment',
      'Set SMTP_URL, so that mail is sent',
    );
    add(!this.config.isHttps, 'environment', 'Set PUBLIC_URL to your https:// address');
    return tasks;
  }
}
