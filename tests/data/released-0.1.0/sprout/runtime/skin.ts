// Built by Skinsmith from source/skin.json. Edit that, and build again.

export type ActionName =
  | "idle"
  | "celebrate";

export type Playback = "loop" | "once" | "hold";

export interface Variant {
  readonly variant: string;
  /** A strip of frames side by side, beside this file. */
  readonly file: string;
  readonly frames: number;
  readonly durationsMs: readonly number[];
  readonly playback: Playback;
  /** The frame to show under reduced motion. */
  readonly poster: number;
}

export interface Skin {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly author: string | null;
  /** As declared, which is no proof. */
  readonly license: string | null;
  readonly profiles: readonly string[];
  readonly frame: {
    readonly width: number;
    readonly height: number;
    readonly anchor: readonly [number, number];
  };
  readonly actions: Readonly<Record<ActionName, readonly Variant[]>>;
}

export const skin: Skin = {
  "id": "sprout",
  "name": "sprout",
  "version": "1.0.0",
  "author": "Skinsmith",
  "license": "MIT",
  "profiles": ["desk"],
  "frame": {
    "width": 24,
    "height": 24,
    "anchor": [12, 22]
  },
  "actions": {
    "idle": [
      {
        "variant": "v01",
        "file": "idle.v01.webp",
        "frames": 3,
        "durationsMs": [200, 100, 300],
        "playback": "loop",
        "poster": 0
      }
    ],
    "celebrate": [
      {
        "variant": "v01",
        "file": "celebrate.v01.webp",
        "frames": 2,
        "durationsMs": [120, 220],
        "playback": "loop",
        "poster": 0
      }
    ]
  }
};

export default skin;
