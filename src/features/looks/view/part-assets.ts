import { pageAssets } from "../../../client/assets/asset-store.ts";
import type { PartAssets } from "../../../client/render/gl/part-assets.ts";
import { images } from "../../images/index.ts";
import { models } from "../../models/index.ts";
import { modelOf } from "../../models/view/voxel-model.ts";
import { modelMeshOf } from "./model-mesh.ts";

/** Gives the renderer the content's images and models, from the page's store of files. */
export const partAssets: PartAssets = {
  get revision() {
    return pageAssets.revision.peek();
  },
  image(content, id) {
    const definition = content.all(images).get(id);
    const pixels = definition && pageAssets.pixels(definition.file);
    return pixels && { pixels, smooth: definition.smooth };
  },
  model(content, id) {
    const definition = content.all(models).get(id);
    const model = definition && modelOf(definition, pageAssets);
    return model && modelMeshOf(model);
  },
};
