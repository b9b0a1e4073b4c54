import { ResponseField } from '../../platform/http/dto.js';

export class SourceDto {
  @ResponseField('seek') source: string;
  @ResponseField('https://example.com/jobs/solar-consultant-geelong-vic-42?utm_source=seek', {
    nullable: true,
    description: 'Null for a source with no link of its own, or while the advert is off the site.',
  })
  url: string | null;
  @ResponseField(12) applicants: number;
}

export class RoleSourcesDto {
  @ResponseField([SourceDto]) sources: SourceDto[];
  @ResponseField('jobs+role-42@example.com', {
    nullable: true,
    description: 'Null until a shared mailbox is connected.',
  })
  mailAddress: string | null;
  @ResponseField('https://example.com/feeds/indeed.xml') feedUrl: string;
  @ResponseField(true, { description: 'Whether the advert is on the site, and so in the feed.' })
  isAdvertised: boolean;
}
