import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Returns a ref for a container. When the focused control in it is removed, the focus goes to the first
 * match of the selector `heir`. Until there is one, the container has it, if it has a `tabIndex`.
 */
export function useKeptFocus(heir: string) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = place.current as HTMLElement;
    let focused: Element | null = null;
    const note = () => {
      focused = element.contains(document.activeElement) ? document.activeElement : null;
    };
    const changes = new MutationObserver(() => {
      const waited = focused === element && document.activeElement === element;
      const dropped = focused?.isConnected === false && document.activeElement === document.body;
      if (waited || dropped)
        (element.querySelector<HTMLElement>(heir) ?? element).focus({ preventScroll: true });
    });
    changes.observe(element, { childList: true, subtree: true });
    document.addEventListener("focusin", note);
    return () => {
      changes.disconnect();
      document.removeEventListener("focusin", note);
    };
  }, []);
  return place;
}
