# Read from OpenPets' codex-pets-core.ts. OpenPets itself was not run.
version: 1
id: openpets
name: OpenPets pet
extends: codex-pet

manifest:
  required: [id, displayName, description, spritesheetPath]
  longest: { displayName: 80, description: 500 }
  sheet: spritesheet.webp
  idIsFolderName: true
  refusesVersion1Key: true

rules:
  manifest.runtime: error
  # It loads, and shows nothing at rest.
  atlas.neutral: error

runtimeRefuses: [file.unreadable, file.format, file.limit, manifest.syntax, manifest.bom, manifest.field,
                 manifest.path, manifest.runtime, atlas.size, atlas.version, atlas.neutral]
