import type { InterviewTimesDto, PortalMatchDto, PortalRoleDto } from '@firstday/backend/api';
import { REJECTION } from '@firstday/backend/shortlists';
import { useEffect, useState } from 'react';
import { api } from '../../api';
import { useContent } from '../../content';
import { BackToHome } from '../../marketing/parts/BackToHome';
import { Spinner } from '../../ui/Spinner';
import type { PortalActions } from '../actions';
import { Dashboard } from '../Dashboard';
import { sampleBrief, sampleInterview, samplePlan, sampleRoles, statsOf } from './sample';

/** The portal's own components on made-up people, for staff to show a prospect. */
export default function DemoPage() {
  const { hiresForSolar } = useContent();
  const [daysOff, setDaysOff] = useState<string[]>();
  const [roles, setRoles] = useState(() => sampleRoles(hiresForSolar));
  const [plan, setPlan] = useState(samplePlan);
  const [requestedRoles, setRequested] = useState<string[]>([]);
  useEffect(() => {
    // Only staff may read these, so this is also the page's guard.
    api.get('/api/admin/days-off').then(
      (days) => setDaysOff(days.map(({ date }) => date)),
      () => location.replace('/admin/login'),
    );
  }, []);
  if (!daysOff) return <Spinner />;

  const done = () => Promise.resolve();
  function changeRoles(change: (role: PortalRoleDto) => Partial<PortalRoleDto>) {
    setRoles((all) => all.map((role) => ({ ...role, ...change(role) })));
    return done();
  }
  const changeMatch = (id: number, change: (match: PortalMatchDto) => Partial<PortalMatchDto>) =>
    changeRoles(({ matches }) => ({
      matches: matches.map((match) => (match.id === id ? { ...match, ...change(match) } : match)),
    }));
  const changeInterview = (id: number, change: Partial<InterviewTimesDto>) =>
    changeMatch(id, ({ interview }) => ({ interview: interview && { ...interview, ...change } }));
  const callOff = (id: number) => changeMatch(id, () => ({ status: 'matched', interview: null }));

  const actions: PortalActions = {
    isDemo: true,
    loadRole: done,
    loadMoreRoles: done,
    readDocuments: noDocuments,
    requestRole: ({ title }) => done().then(() => setRequested([...requestedRoles, title])),
    askForHelp: done,
    setRoleStatus: (id, status) => changeRoles((role) => (role.id === id ? { status } : {})),
    readBrief: () => Promise.resolve(sampleBrief(plan, daysOff)),
    saveBrief(_, { interviews }) {
      if (interviews) setPlan(interviews);
      return changeRoles(() => ({ hasOpenTimes: Boolean(interviews?.openHours.length) }));
    },
    setMatchStatus: (id, { status, reason }) =>
      changeMatch(id, ({ interview, isInvited }) => ({
        status,
        isInvited: status === 'book_interview' || (status === 'hired' && isInvited),
        rejectionReason: reason ? REJECTION[reason] : null,
        interview: status === 'reject' ? null : interview,
      })),
    view: (id) => changeMatch(id, () => ({ isViewed: true })),
    addNote: (id, content) =>
      changeMatch(id, ({ notes }) => ({
        notes: [
          ...notes,
          {
            id: notes.length,
            content,
            author: 'Current User',
            timestamp: new Date().toISOString(),
            isFromAgency: false,
          },
        ],
      })),
    readSlots: () => Promise.resolve({ slots: plan.openHours }),
    proposeInterview: (id, { times, minutes = 30, place = null }) =>
      changeMatch(id, () => ({
        status: 'book_interview',
        interview: sampleInterview({ proposedTimes: times, minutes, place }),
      })),
    cancelInterviewRequest: callOff,
    moveInterview: (id, { startsAt }) => changeInterview(id, { startsAt }),
    cancelInterview: callOff,
    async giveVerdict(id, { verdict }) {
      await changeInterview(id, { verdict });
      if (verdict === 'no' || verdict === 'again')
        await actions.setMatchStatus(id, {
          status: verdict === 'no' ? 'reject' : 'book_interview',
        });
    },
    makeOffer: (id, { terms = null, ...offer }) =>
      changeMatch(id, () => ({ offer: { id, ...offer, terms, status: 'open' } })),
    withdrawOffer: (id) => changeMatch(id, () => ({ offer: null })),
  };
  const home = {
    companyName: hiresForSolar ? 'Sample Solar Co' : 'Sample Co',
    contactName: 'Current User',
    stats: statsOf(roles),
    daysOff,
    requestedRoles,
    roles: roles.map((role) => ({ ...role, presented: role.matches.length })),
  };
  return (
    <Dashboard {...{ home, roles, actions }}>
      <BackToHome />
    </Dashboard>
  );
}

const noDocuments = () => Promise.resolve({ agreements: [], invoices: [] });
