import { ContentError } from "../../engine/script/content-error.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import { definitionIn } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { type ModelDefinition, modelShape } from "./model-definition.ts";

export { fittedSize, type ModelDefinition } from "./model-definition.ts";

export const models: Section<ModelDefinition> = {
  name: "models",
  about: "Voxel models for the parts of a `look`, from MagicaVoxel files or typed as layers of characters.",
  shape: modelShape,
  displayOnly: true,
};

/** The name of a model that can be drawn, read as its definition. */
export const modelReference: Shape<ModelDefinition> = refine(definitionIn(models), (model, { at }) => {
  if (model.file || model.drawing) return model;
  throw new ContentError(
    at,
    `\`${model.id}\` is only a palette. To be shown, it needs \`file\`, \`layers\` or \`frames\`.`,
  );
});

export const modelsFeature: Feature = { sections: [models] };
