import { useMemo } from "preact/hooks";

let made = 0;

/** Preact's `useId` starts counting again at each root, so a sheet's fields would get the page's ids. */
export const useId = () => useMemo(() => `id-${++made}`, []);
