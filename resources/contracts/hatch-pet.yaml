# Read from the validator of hatch-pet for the desktop app. That validator was not run.
version: 1
id: hatch-pet
name: hatch-pet pet
extends: codex-pet

rules:
  atlas.neutral: error

runtimeRefuses: [file.unreadable, file.format, file.limit, file.alpha, atlas.size, atlas.neutral, atlas.unused-cell,
                 frame.empty]
