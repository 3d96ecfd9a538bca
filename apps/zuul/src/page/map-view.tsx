import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./map.css";

const ZOOMS = [0.25, 0.35, 0.55, 0.78, 1, 1.3];
const USUAL_ZOOM = 3;

interface MapViewProps {
  readonly svg: string;
  /** Takes the id of a room that is clicked. */
  readonly onRoom?: (id: string) => void;
  /** Further controls for the heading's row. */
  readonly children?: ComponentChildren;
}

/** A map that scrolls and zooms, and keeps the marked room in the middle. */
export function MapView({ svg, onRoom, children }: MapViewProps): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useState(USUAL_ZOOM);
  useLayoutEffect(() => {
    const view = frame.current as HTMLElement;
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    picture.style.width = `${Number(picture.getAttribute("width")) * (ZOOMS[zoom] ?? 1)}px`;
    const before = view.querySelector(".here")?.getAttribute("data-room");
    view.replaceChildren(picture);
    const rooms = [...view.querySelectorAll(".room")];
    const centre = (on: Element | null | undefined, behavior: ScrollBehavior): void => {
      if (!on) return;
      const [room, box] = [on.getBoundingClientRect(), view.getBoundingClientRect()];
      const left = room.x - box.x + (room.width - box.width) / 2;
      view.scrollBy({ left, top: room.y - box.y + (room.height - box.height) / 2, behavior });
    };
    // A grown picture is first put where the last one stood, and glides on from there.
    const last = rooms.find((room) => room.getAttribute("data-room") === before);
    centre(last, "instant");
    // This also runs at once, and when a hidden tab is shown.
    const observer = new ResizeObserver(() =>
      centre(view.querySelector(".here") ?? rooms[0], last ? "auto" : "instant"),
    );
    observer.observe(view);
    return () => observer.disconnect();
  }, [svg, zoom]);
  const zoomBy = (step: number): void => setZoom(ZOOMS[zoom + step] ? zoom + step : zoom);
  return (
    <div class="card stack">
      <div class="row">
        <h2 class="grows">Map</h2>
        {children}
        <button type="button" class="small" aria-label="Zoom out" onClick={() => zoomBy(-1)}>
          −
        </button>
        <button type="button" class="small" aria-label="Zoom in" onClick={() => zoomBy(1)}>
          +
        </button>
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a click only stands for typing "go to" */}
      <figure
        ref={frame}
        class={onRoom ? "map walkable" : "map"}
        aria-label="Map"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onClick={({ target }) => {
          const id = (target as Element).closest(".room:not(.here)")?.getAttribute("data-room");
          if (id) onRoom?.(id);
        }}
      />
    </div>
  );
}
