import type { MemberFiguresDto, RecordsDto } from '@firstday/backend/api';
import { Tag } from '../../ui/Tag';
import { Chart } from './Chart';
import { CountLink } from './CountLink';
import { Definitions } from './Definitions';
import { type Column, FigureTable } from './FigureTable';
import { amount, duration, NONE } from './format';
import { Loaded } from './Loaded';
import { useTeamFigures } from './queries';
import type { TabProps } from './tabs';

type Measure = Column<MemberFiguresDto> & { about: string };

const nameOf = ({ name }: MemberFiguresDto) => name ?? 'Nobody';

const counted = (
  heading: string,
  about: string,
  of: (member: MemberFiguresDto) => RecordsDto | null,
): Measure => ({
  heading,
  about,
  cell(member) {
    const figure = of(member);
    return figure && <CountLink figure={figure} name={`${heading}, ${nameOf(member)}`} />;
  },
});

const WORK: Measure[] = [
  counted('Leads', 'Came in during the period, and are theirs now.', (one) => one.leads),
  counted('Answered', 'Leads that they were the first to reply to.', (one) => one.answered),
  {
    heading: 'Reply time',
    about: 'The median wait for those replies, nights included.',
    cell: ({ medianReplyHours: hours }) => (hours === null ? NONE : duration(hours)),
  },
  counted('Proposals', 'Those that they sent, each counted once.', (one) => one.sent),
  counted('Signed', 'Proposals signed in the period that they had sent.', (one) => one.signed),
  counted('Screens', 'Phone screens that they finished.', (one) => one.screens),
  counted('Shortlists', 'Roles for which they presented someone.', (one) => one.shortlists),
];

const HIRES = counted(
  'Hires',
  'Confirmed while the role was theirs. No replacements or withdrawals.',
  (one) => one.hires,
);

const FEES: Measure = {
  heading: 'Fees',
  about: 'For those hires, with GST, paid or not, less any waived or credited.',
  cell: ({ feeCents }) => amount(feeCents),
};

const labelOf = (member: MemberFiguresDto) => (
  <>
    {nameOf(member)} {member.staffId !== null && !member.isActive && <Tag>Deactivated</Tag>}
  </>
);

export function TeamTab({ period, hasFunnel, hasMoney }: TabProps) {
  const measures = [...(hasFunnel ? WORK : []), HIRES, ...(hasMoney ? [FEES] : [])];
  return (
    <Loaded query={useTeamFigures(period)}>
      {({ members }) => (
        <Chart
          title="Each member’s figures"
          about={`What each person did in this period.${hasFunnel ? ' Only Leads changes when work is handed on.' : ''}`}
          empty={false}
        >
          <FigureTable
            title="Each member’s figures"
            heading="Member"
            label={labelOf}
            rows={members}
            columns={measures}
          />
          <Definitions
            terms={[
              ...measures.map(({ heading, about }): [string, string] => [heading, about]),
              members.some(({ staffId }) => staffId === null) && [
                'Nobody',
                'Had no owner, or was not done by a member.',
              ],
            ]}
          />
        </Chart>
      )}
    </Loaded>
  );
}
