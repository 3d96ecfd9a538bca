import { ReflectionKind, RendererEvent } from "typedoc";

/**
 * A TypeDoc plugin that names each guide by its first heading. Addresses are already fixed by then, so they
 * follow the file's name and survive a change of wording.
 * @param {import("typedoc").Application} app
 */
export function load(app) {
  app.renderer.on(RendererEvent.BEGIN, ({ project }) => {
    for (const guide of project.getReflectionsByKind(ReflectionKind.Document)) {
      const text = guide.isDocument() ? guide.content.map((part) => part.text).join("") : "";
      guide.name = /^# (.+)/.exec(text)?.[1]?.replaceAll("`", "") ?? guide.name;
    }
  });
}
