import { LANDING_SECTIONS } from '@firstday/backend/landing-copy';
import { EditForm } from '../../ui/form/EditForm';
import { SecondaryText } from '../../ui/SecondaryText';
import { LandingSection } from './LandingSection';

export function LandingSettings() {
  return (
    <EditForm noun="settings" id="landing">
      <SecondaryText>
        The words of your home page, from top to bottom. In a heading or a sentence, {'{{fee}}'},{' '}
        {'{{replyTime}}'} and {'{{agencyName}}'} follow Settings. What you promise here should match
        your proposal’s terms.
      </SecondaryText>
      <div>
        {LANDING_SECTIONS.map((section, index) => (
          <LandingSection key={section.title} {...section} startsOpen={index < 2} />
        ))}
      </div>
    </EditForm>
  );
}
