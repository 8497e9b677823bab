import { Button } from "../../kit/button.tsx";

type Props = { look?: string; close: () => void; act: () => unknown; children: string };

/** Closes its sheet before it acts, so that another sheet can take its place. */
export const ClosingButton = ({ look, close, act, children }: Props) => (
  <Button
    look={look}
    onClick={() => {
      close();
      act();
    }}
  >
    {children}
  </Button>
);
