import { useEffect } from 'react';
import { useSettings } from '../../api/records';
import { EditForm } from '../../ui/form/EditForm';
import { refreshBrand } from '../../ui/useBrand';
import { BrandInputs } from './BrandInputs';

export function BrandSettings() {
  const savedAt = useSettings('brand').data?.updatedAt;
  useEffect(() => {
    if (savedAt) void refreshBrand();
  }, [savedAt]);
  return (
    <EditForm noun="settings" id="brand">
      <BrandInputs />
    </EditForm>
  );
}
