/** Asks the browser to keep the site's data when space is short. Not Firefox, which would show a prompt. */
export function askToPersist() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist().catch(() => {});
}
