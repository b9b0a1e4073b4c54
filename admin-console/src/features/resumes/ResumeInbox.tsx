import { Page } from '../../ui/Page';
import { ResumeIntake } from './ResumeIntake';
import { useResumeUploads } from './useResumeUploads';

export function ResumeInbox() {
  const uploads = useResumeUploads();
  return (
    <Page
      title="Add resumes"
      subtitle="Each is read for contact details, experience, skills and licences. Nobody joins the pool until you confirm them."
      back={{ to: '/candidates', label: 'Candidate Pool' }}
    >
      <ResumeIntake uploads={uploads} />
    </Page>
  );
}
