const cityOf = (zone: string) => zone.replace('Australia/', '').replaceAll('_', ' ');

const isAustralian = (zone: string) => zone.startsWith('Australia/');

export function TimeZoneSelect({
  value,
  onChange,
}: {
  value: string;
  onChange: (zone: string) => void;
}) {
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), value])];
  const options = (chosen: string[]) =>
    chosen.map((zone) => (
      <option key={zone} value={zone}>
        {cityOf(zone)}
      </option>
    ));
  return (
    <div className="field">
      <label htmlFor="time-zone">Your time zone</label>
      <select id="time-zone" value={value} onChange={({ target }) => onChange(target.value)}>
        <optgroup label="Australia">{options(zones.filter(isAustralian))}</optgroup>
        <optgroup label="Elsewhere">
          {options(zones.filter((zone) => !isAustralian(zone)))}
        </optgroup>
      </select>
    </div>
  );
}
