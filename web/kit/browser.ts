// Differences between browsers that no feature test can find.

/** Every browser on iOS is WebKit, and in a worker an iPad cannot be told from a Mac. */
export const isWebKit = (agent: string) => agent.includes("AppleWebKit/") && !/Chrom(e|ium)\//.test(agent);

const APPS = /Instagram|FBA[NV]|FB_IAB|MicroMessenger|Snapchat|musical_ly|LinkedInApp|\bLine\/|; wv\)/;

/** Whether this is the browser inside another app. On iOS those leave out "Safari". */
export const isInsideApp = (agent: string) =>
  APPS.test(agent) || (/iPhone|iPad|iPod/.test(agent) && !agent.includes("Safari/"));

/**
 * Apple's browsers give an app on the home screen a storage of its own, which starts empty.
 * @param browser The page's `navigator`.
 * @returns Null in any other browser.
 */
export const appleStorage = (browser: object): "app" | "tab" | null =>
  "standalone" in browser ? (browser.standalone ? "app" : "tab") : null;
