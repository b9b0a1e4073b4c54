import { Shown } from '../common/dto.js';

/** All that the site's pages are rendered from. It is public by nature. */
export class SiteContentDto {
  @Shown('https://example.com') publicUrl: string;
  @Shown('Firstday Hiring') tradingName: string;
  @Shown('51 824 753 556', { nullable: true }) abn: string | null;
  @Shown('(03) 5550 0100') phone: string;
  @Shown('hello@example.com') email: string;
  @Shown('1 Example Street, Melbourne VIC 3000') address: string;
  @Shown(3500_00) defaultFeeCents: number;
}
