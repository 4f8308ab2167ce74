# Read from clawd-on-desk's codex-pet-adapter.js. clawd-on-desk itself was not run.
version: 1
id: clawd-on-desk
name: clawd-on-desk pet
extends: codex-pet

manifest:
  required: [id, spritesheetPath]

rules:
  manifest.runtime: error

runtimeRefuses: [file.unreadable, file.format, file.limit, manifest.syntax, manifest.bom, manifest.field,
                 manifest.path, manifest.runtime, atlas.size, atlas.version]
