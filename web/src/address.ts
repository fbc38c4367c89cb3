/** The page's whole address. The address bar keeps only the app's own, so a reload opens no link twice. */
export function takeAddress(): string {
  const address = location.href;
  history.replaceState(history.state, "", location.origin + location.pathname);
  return address;
}
