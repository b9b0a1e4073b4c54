import { LANDING_FIELDS, LANDING_SECTIONS, type LandingCopy } from '@firstday/backend/landing-copy';
import { landingWarnings } from '@firstday/backend/wording-warnings';
import { useWatch } from 'react-hook-form';
import { EditForm } from '../../ui/form/EditForm';
import { useBusiness } from '../../ui/lookups';
import { SecondaryText } from '../../ui/SecondaryText';
import { ContractFieldList } from '../settings/ContractFieldList';
import { WordingNotices } from '../settings/WordingNotices';
import { LandingSection } from './LandingSection';

export const LandingSettings = () => (
  <EditForm noun="settings" id="landing">
    <LandingInputs />
  </EditForm>
);

function LandingInputs() {
  const values = useBusiness().data;
  const typed = useWatch<LandingCopy>();
  const copy = Object.fromEntries(LANDING_FIELDS.map(({ name }) => [name, typed[name] ?? '']));
  const warnings = values ? landingWarnings(copy as LandingCopy, values) : [];
  return (
    <>
      <SecondaryText>
        The words of your home page, from top to bottom. In a heading or a sentence, {'{{fee}}'},{' '}
        {'{{replyTime}}'} and {'{{agencyName}}'} follow Settings. So do these, which keep what you
        promise here the same as your proposal’s terms.
      </SecondaryText>
      {values && <ContractFieldList values={values} />}
      <WordingNotices warnings={warnings} />
      <div>
        {LANDING_SECTIONS.map((section, index) => (
          <LandingSection
            key={section.title}
            {...section}
            warnings={warnings}
            startsOpen={index < 2}
          />
        ))}
      </div>
    </>
  );
}
