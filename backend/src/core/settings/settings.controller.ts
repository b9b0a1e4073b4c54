import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { Operation } from '../../platform/http/operation.js';
import { termsWarnings } from '../../shared/wording-warnings.js';
import { CurrentStaff } from '../access/access.js';
import type { StaffActor } from '../access/actor.js';
import { Requires } from '../access/requires.js';
import { BusinessPageService } from './business-page.service.js';
import { DEFAULT_BUSINESS } from './business.defaults.js';
import { BusinessSettingsDto, UpdateBusinessSettingsDto } from './business.dto.js';
import { SettingsGapsDto } from './gaps.dto.js';
import { LandingSettingsDto, UpdateLandingSettingsDto } from './landing.dto.js';
import { SettingsService } from './settings.service.js';
import { SiteSettingsDto, UpdateSiteSettingsDto } from './site.dto.js';

@ApiTags('Settings')
@Controller('api/admin/settings')
export class SettingsController {
  constructor(
    private readonly business: BusinessPageService,
    private readonly settings: SettingsService,
  ) {}

  @Get('business')
  @Requires('console.use')
  @Operation('Read the business details and proposal defaults', BusinessSettingsDto)
  getBusiness(): Promise<BusinessSettingsDto> {
    return this.business.read();
  }

  @Put('business')
  @Requires('settings.manage')
  @Operation('Change the business details and proposal defaults', BusinessSettingsDto, {
    errors: { 409: STALE_EDIT },
  })
  updateBusiness(@Body() body: UpdateBusinessSettingsDto, @CurrentStaff() staff: StaffActor) {
    return this.business.update(body, staff);
  }

  @Get('gaps')
  @Requires('console.use')
  @Operation('Read what proposals and invoices still lack from Settings', SettingsGapsDto)
  async getGaps(): Promise<SettingsGapsDto> {
    const business = await this.settings.get('business');
    const warnings = termsWarnings(business.proposalTerms, business).map(({ text }) => text);
    return {
      hasExampleContact: (['phone', 'email', 'address'] as const).some(
        (field) => business[field] === DEFAULT_BUSINESS[field],
      ),
      lacksAbn: business.abn === null,
      lacksBankDetails: (await this.settings.get('bank')).bsb === null,
      termsWarnings: warnings.length > 0 ? warnings : undefined,
    };
  }

  @Get('site')
  @Requires('settings.manage')
  @Operation("Read the site's figures, stories and ad tags", SiteSettingsDto)
  getSite(): Promise<SiteSettingsDto> {
    return this.settings.get('site');
  }

  @Put('site')
  @Requires('settings.manage')
  @Operation("Change the site's figures, stories and ad tags", SiteSettingsDto, {
    errors: { 409: STALE_EDIT },
  })
  updateSite(@Body() body: UpdateSiteSettingsDto, @CurrentStaff() staff: StaffActor) {
    return this.settings.update('site', body, staff);
  }

  @Get('landing')
  @Requires('settings.manage')
  @Operation("Read the landing page's words", LandingSettingsDto)
  getLanding(): Promise<LandingSettingsDto> {
    return this.settings.get('landing');
  }

  @Put('landing')
  @Requires('settings.manage')
  @Operation("Change the landing page's words", LandingSettingsDto, {
    errors: { 409: STALE_EDIT },
  })
  updateLanding(@Body() body: UpdateLandingSettingsDto, @CurrentStaff() staff: StaffActor) {
    return this.settings.update('landing', body, staff);
  }
}
