import { useLayoutEffect } from "preact/hooks";

const LEAVING = ["blur", "pagehide", "beforeprint"];

/** Puts a secret away when the page goes out of sight, or is printed. Only the first `hide` given is used. */
export function useHideOnLeaving(hide: () => void) {
  useLayoutEffect(() => {
    for (const type of LEAVING) addEventListener(type, hide);
    document.addEventListener("visibilitychange", hide);
    return () => {
      for (const type of LEAVING) removeEventListener(type, hide);
      document.removeEventListener("visibilitychange", hide);
    };
  }, []);
}
