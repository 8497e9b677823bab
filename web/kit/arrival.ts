/** Not every browser gives the status. */
type Arrival = { type: NavigationTimingType; responseStatus?: number };

/** How this page was reached: by a link, a reload or Back. */
export const arrival = () => performance.getEntriesByType("navigation").at(0) as Arrival | undefined;
