// The choice of language. It uses buttons, since in a drop-down list an arrow key would reload the page.

import { Button } from "./button.tsx";
import { openSheet } from "./sheet.tsx";
import { remember } from "./storage.ts";
import { toast } from "./toast.tsx";
import { LANGUAGES, language, say } from "./words.ts";

function change(chosen: string) {
  // A table gives a reloaded page its seat back, so this works at any time.
  if (remember("language", chosen)) return location.reload();
  // A reload would forget the choice, and the seat or the sheet with it.
  toast(say("language.unsaved"));
}

const Languages = ({ close }: { close: () => void }) => (
  <>
    {Object.entries(LANGUAGES).map(([tag, name]) => (
      <Button
        key={tag}
        look={tag === language ? "gold" : ""}
        lang={tag}
        translate={false}
        aria-current={tag === language}
        onClick={() => (tag === language ? close() : change(tag))}
      >
        {name}
      </Button>
    ))}
    <p class="note">{say("language.model_written")}</p>
  </>
);

export function LanguageButton() {
  const name = LANGUAGES[language as keyof typeof LANGUAGES];
  const open = () =>
    openSheet(say("language.label"), (close) => <Languages close={close} />, { lasting: true });
  return (
    <Button
      look="small language"
      icon="globe"
      aria-label={`${say("language.label")}, ${name}`}
      onClick={open}
    >
      <span translate={false}>{name}</span>
    </Button>
  );
}
