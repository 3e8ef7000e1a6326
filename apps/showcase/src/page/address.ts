/** The choice that a parameter of the page's address names, or else the first. */
export function inAddress<Choice extends { readonly id: string }>(
  parameter: string,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  const id = new URLSearchParams(location.search).get(parameter);
  return choices.find((choice) => choice.id === id) ?? choices[0];
}

/** Replaces the address, so that the Back button leaves the scene however many views were tried. `undefined` removes the parameter. */
export function keepInAddress(parameter: string, value: string | undefined): void {
  const address = new URL(location.href);
  if (value === undefined) address.searchParams.delete(parameter);
  else address.searchParams.set(parameter, value);
  history.replaceState(null, '', address);
}
