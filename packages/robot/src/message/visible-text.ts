import type { DefaultTreeAdapterTypes as Tree } from "parse5";
import { attribute } from "./html";

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** Elements whose content a browser does not draw, or draws only as a fallback. */
const UNSEEN =
  /* @__PURE__ */ names(`head title script style template noscript noembed noframes iframe datalist rp
  audio video canvas meter progress desc metadata defs symbol annotation annotation-xml`);

/** Elements that separate the words around them. */
const SEPARATE =
  /* @__PURE__ */ names(`address article aside blockquote br caption center dd details dialog dir div
  dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main marquee
  menu nav ol optgroup option p plaintext pre rt search section select summary table td text textarea th tr ul xmp`);

/** How an element shows, by its own tag and attributes. Style sheets are not read. */
interface Look {
  readonly gone: boolean;
  readonly separate: boolean;
  /** Its own `visibility`, which its children inherit unless they have theirs. */
  readonly visible: boolean | undefined;
}

const BREAK = "\n";

/** The text that a reader of the page would see, with a line break around each block. */
export function visibleText(document: Tree.Document): string {
  const parts: string[] = [];
  // The parser's copies of an element share one list of attributes, which may be long.
  const looks = new Map<Tree.Element["attrs"], Look>();
  // A stack, since a page may nest deeper than calls can.
  const pending: (Tree.ChildNode | typeof BREAK | boolean)[] = document.childNodes.toReversed();
  let visible = true;
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === "boolean") visible = next;
    else if (next === BREAK) {
      if (parts.at(-1) !== BREAK) parts.push(BREAK);
    } else if ("value" in next) parts.push(visible ? next.value : " ");
    else if ("tagName" in next) {
      const look = looks.get(next.attrs) ?? lookOf(next);
      if (next.attrs.length > 0) looks.set(next.attrs, look);
      if (look.gone) continue;
      if (look.separate) pending.push(BREAK);
      if (look.visible !== undefined) pending.push(visible);
      visible = look.visible ?? visible;
      for (const child of shownChildren(next).toReversed()) pending.push(child);
      if (look.separate) pending.push(BREAK);
    }
  }
  return parts.join("").trim();
}

function lookOf(element: Tree.Element): Look {
  const { tagName } = element;
  const style = attribute(element, "style") ?? "";
  const display = property(style, "display");
  const visibility = property(style, "visibility");
  const shut = tagName === "dialog" && attribute(element, "open") === undefined;
  return {
    gone: UNSEEN.has(tagName) || shut || display === "none" || attribute(element, "hidden") !== undefined,
    separate: SEPARATE.has(tagName) || /^(block|flex|grid|table|list-item)/.test(display ?? ""),
    visible:
      visibility === "hidden" || visibility === "collapse" ? false : visibility === "visible" || undefined,
  };
}

function property(style: string, name: string): string | undefined {
  if (!style) return undefined;
  const declarations = style.toLowerCase().split(";");
  const declaration = declarations.findLast((text) => text.split(":", 1)[0]?.trim() === name);
  return declaration?.split(/[:!]/)[1]?.trim();
}

function shownChildren(element: Tree.Element): Tree.ChildNode[] {
  const folded = element.tagName === "details" && attribute(element, "open") === undefined;
  if (!folded) return element.childNodes;
  return element.childNodes.filter((child) => child.nodeName === "summary").slice(0, 1);
}
