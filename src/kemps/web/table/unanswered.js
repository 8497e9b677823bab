// The commands that are on their way. A view or a refusal answers each, once it is saved.

/** @typedef {(obeyed: boolean) => void} Answered */
/** @typedef {{is: string, id?: number, last_id?: number, rejoined?: boolean}} Message */

/** Events answer these, if anything does. */
const NO_VIEW = /^(swap|pass|kemps|cut|signal|decoy|react)$/;

export class Unanswered {
  /** @type {{id: number, said: string, answered?: Answered}[]} */
  #commands = [];

  get any() {
    return this.#commands.length > 0;
  }

  /**
   * A second tap sends nothing while the first is on its way.
   * @param {{do: string}} command @param {() => number} send @param {Answered} [answered]
   */
  send(command, send, answered) {
    const [said, last] = [JSON.stringify(command), this.#commands.at(-1)];
    if (said === last?.said) return last.id;
    const id = send();
    if (!id) answered?.(false);
    else if (!NO_VIEW.test(command.do)) this.#commands.push({ id, said, answered });
    return id;
  }

  /** @param {Message} message A command that could not be read is refused with no id. */
  hear({ is, id: refused, last_id = 0, rejoined }) {
    for (const command of this.#commands.splice(0)) {
      const { id, answered } = command;
      if (id <= last_id || rejoined || (is === "refused" && id === (refused || id)))
        answered?.(id <= last_id);
      else this.#commands.push(command);
    }
  }
}
