import { inReadingOrder } from "../../../features/screens/reading-order.ts";
import type { ShownWidget } from "../../../features/screens/shown-widget.ts";
import { words } from "../../i18n/page-language.ts";
import { ModalScreen } from "../../widgets/modal-screen.tsx";
import { LayoutArea } from "../layout/layout-area.tsx";
import type { LayoutHost } from "../layout/layout-host.ts";
import { isFocusable } from "../layout/widget-frame.tsx";

interface MapPanelsProps {
  readonly widgets: readonly ShownWidget[];
  readonly host: LayoutHost;
  onClose(): void;
}

/** The panels at the side of the map. They take the arrow keys and the gamepad only if they have a use for them. */
export function MapPanels({ widgets, host, onClose }: MapPanelsProps) {
  const panel = (
    <div class="panel">
      <LayoutArea host={host} widgets={widgets} />
    </div>
  );
  if (!inReadingOrder(widgets).some(isFocusable)) return <div class="screen map-panels">{panel}</div>;
  return (
    <ModalScreen kind="map-panels" label={words.say("action-map")} onBack={onClose}>
      {panel}
    </ModalScreen>
  );
}
