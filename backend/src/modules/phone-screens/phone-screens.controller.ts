import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { STALE_EDIT } from '../../platform/database/editing.js';
import { Id, Operation } from '../../platform/http/operation.js';
import {
  FinishScreenDto,
  PhoneScreenDto,
  SaveEntryDto,
  ScreenEntryDto,
  ScreenSummaryDto,
} from './phone-screen.dto.js';
import { PhoneScreensService } from './phone-screens.service.js';
import { PhoneScriptDto, UpdatePhoneScriptDto } from './phone-script.dto.js';
import { ScriptsService } from './scripts.service.js';

const SCREEN = 'applications/:id/phone-screen';

@ApiTags('Phone screens')
@Controller('api/admin')
export class PhoneScreensController {
  constructor(
    private readonly screens: PhoneScreensService,
    private readonly scripts: ScriptsService,
  ) {}

  @Get('job-roles/:id/phone-script')
  @Requires('hiring.manage')
  @Operation('Read a role’s script and scorecard', PhoneScriptDto)
  getScript(@Id('role') id: number): Promise<PhoneScriptDto> {
    return this.scripts.get(id);
  }

  @Put('job-roles/:id/phone-script')
  @Requires('hiring.manage')
  @Operation('Edit a role’s script and scorecard', PhoneScriptDto, {
    description: 'Answers that are already recorded keep the words that they were given under.',
    errors: { 409: STALE_EDIT },
  })
  updateScript(
    @Id('role') id: number,
    @Body() body: UpdatePhoneScriptDto,
    @CurrentStaff() staff: StaffActor,
  ): Promise<PhoneScriptDto> {
    return this.scripts.update(id, body, staff);
  }

  @Get('candidates/:id/phone-screens')
  @Requires('hiring.manage')
  @Operation('Read all of a candidate’s phone screens', [ScreenSummaryDto])
  ofCandidate(@Id('candidate') id: number): Promise<ScreenSummaryDto[]> {
    return this.screens.ofCandidate(id);
  }

  @Get(SCREEN)
  @Requires('hiring.manage')
  @Operation('Read an application’s phone screen', PhoneScreenDto)
  get(@Id('application') id: number): Promise<PhoneScreenDto> {
    return this.screens.get(id);
  }

  @Put(`${SCREEN}/entry`)
  @Requires('hiring.manage')
  @Operation('Save one field of a phone screen', ScreenEntryDto, {
    description: 'It writes no history, and leaves the candidate’s record alone.',
    errors: { 409: 'Mia Tran has changed this since you saw it' },
  })
  save(
    @Id('application') id: number,
    @Body() body: SaveEntryDto,
    @CurrentStaff() staff: StaffActor,
  ): Promise<ScreenEntryDto> {
    return this.screens.save(id, body, staff);
  }

  @Post(`${SCREEN}/copy-to-candidate`)
  @Requires('hiring.manage')
  @Operation('Copy newly saved pay and notice to the candidate', PhoneScreenDto, {
    description: 'Finishing the screen, or changing the stage, does this too.',
  })
  copy(@Id('application') id: number, @CurrentStaff() staff: StaffActor): Promise<PhoneScreenDto> {
    return this.screens.copy(id, staff);
  }

  @Post(`${SCREEN}/finish`)
  @Requires('hiring.manage')
  @Operation('Finish a phone screen', PhoneScreenDto, {
    description: 'It goes in history, unless it is there as it stands. Its call-back is closed.',
    errors: { 409: 'Sam Okafor has since been moved to Withdrawn.' },
  })
  finish(
    @Id('application') id: number,
    @Body() body: FinishScreenDto,
    @CurrentStaff() staff: StaffActor,
  ): Promise<PhoneScreenDto> {
    return this.screens.finish(id, body, staff);
  }

  @Post(`${SCREEN}/no-answer`)
  @Requires('hiring.manage')
  @Operation('Log a call that was not answered, and set a call-back', PhoneScreenDto, {
    description: 'Another within a minute changes nothing.',
    errors: { 409: 'Sam Okafor has a later application for this role. Use that one.' },
  })
  logNoAnswer(
    @Id('application') id: number,
    @CurrentStaff() staff: StaffActor,
  ): Promise<PhoneScreenDto> {
    return this.screens.logNoAnswer(id, staff);
  }
}
