import { Body, Controller, Get, NotFoundException, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../core/access/access.js';
import { Operation } from '../../platform/http/operation.js';
import { ApiKey, Key, type ProposalKey } from '../proposals/proposal-key.js';
import { ProposalReader } from '../proposals/proposal-reader.js';
import { BriefDto, SaveBriefDto } from './brief.dto.js';
import { BriefsService, UNDER_WAY } from './briefs.service.js';

const NO_BRIEF =
  'This proposal has no brief. It has one once it is signed, for as long as its role is kept.';

/** A proposal's link gives its role's brief, and nothing of any candidate. */
@ApiTags('Briefs')
@ApiKey()
@Controller('api/proposals/:id/brief')
export class BriefLinkController {
  constructor(
    private readonly briefs: BriefsService,
    private readonly proposals: ProposalReader,
  ) {}

  @Get()
  @Public()
  @Operation('Read the brief of a signed proposal’s role', BriefDto)
  async read(@Key('token') key: ProposalKey) {
    return this.briefs.read((await this.signed(key)).roleId, 'link');
  }

  @Put()
  @Public()
  @Operation('Confirm it, and offer interview times', BriefDto, { errors: { 409: UNDER_WAY } })
  async save(@Key('token') key: ProposalKey, @Body() body: SaveBriefDto) {
    const { roleId, actor } = await this.signed(key);
    await this.briefs.save(roleId, body, { editor: 'link', actor });
    return this.briefs.read(roleId, 'link');
  }

  private async signed(key: ProposalKey) {
    const { signedAt, jobRoleId, clientName } = await this.proposals.find(key);
    if (!signedAt || !jobRoleId) throw new NotFoundException(NO_BRIEF);
    // Anyone may hold the link, so history names the company.
    return { roleId: jobRoleId, actor: { type: 'client', name: clientName } as const };
  }
}
