// transformers' apply_chat_template.

import { strip } from "./builtins.js";
import { compileTemplate } from "./template.js";

/** @import { Message } from "../webnn-tasks.js" */

/** Marks where the last message ends, whatever the template does to it. */
const END = "CONTINUE_FINAL_MESSAGE_TAG ";

/** A message without its nulls, and with its reasoning under each name that templates read. @param {any} given */
function normalized(given) {
  const message = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  const thinking = message.reasoning_content ?? message.thinking ?? message.reasoning;
  return thinking === undefined ? message : { thinking, ...message, reasoning_content: thinking };
}

/**
 * Gives the prompt for a chat. If the last message is the assistant's, the prompt continues it.
 * @param {string} source @param {object} specialTokens @returns {(chat: Message[], variables?: object) => string}
 */
export function chatTemplate(source, specialTokens) {
  const render = compileTemplate(source);
  return (chat, variables) => {
    const messages = chat.map(normalized);
    const last = messages[messages.length - 1];
    const { role } = last;
    // Of content in parts, the last text goes on.
    const parts = Array.isArray(last.content) && (last.content = [...last.content]);
    const at = parts ? parts.map((part) => "text" in part).lastIndexOf(true) : -1;
    const content = parts ? parts[at]?.text : last.content;
    if (role === "assistant" && parts) parts[at] = { ...parts[at], text: content + END };
    else if (role === "assistant") last.content += END;
    const add_generation_prompt = role !== "assistant";
    const text = render({
      ...specialTokens,
      messages,
      tools: null,
      documents: null,
      ...variables,
      add_generation_prompt,
    });
    if (add_generation_prompt) return text;
    const end = text.lastIndexOf(END.trim());
    if (end < 0 || !text.includes(strip(content, null))) {
      throw new Error(
        "the assistant's last message cannot be continued: the template leaves it out",
      );
    }
    return text.startsWith(END, end) ? text.slice(0, end) : strip(text.slice(0, end), null, false);
  };
}
