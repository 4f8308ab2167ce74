#!/usr/bin/env python3
"""Counts how many of a reviewer's faults `validate` finds, and lists the warnings that no fault accounts for.

Usage: reviewer_benchmark.py SKINSMITH_CLI LABELS.tsv FOLDER... [--list]

Each line of the labels has a pet, a kind of fault, a clip, its frames and a few words. `all` stands for every clip or frame.
"""

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# A finding counts only if it names the fault, and not just the place.
RULES_OF_KIND: dict[str, set[str]] = {
    "identity": {"identity.detail", "identity.palette"},
    "prop": {"clean.prop"},
    "detached": {"clean.detached"},
    "faces-left": {"identity.facing"},
    "turned": {"motion.wrong-facing", "motion.same-facing"},
    "hole": {"clean.hole"},
    "no-lift": {"motion.no-lift"},
    "landing": {"motion.landing"},
    "size": {"motion.scale-pop"},
    "colour": {"identity.palette", "identity.detail"},
    "no-gait": {"motion.no-gait"},
    "foot-run": {"motion.foot-running"},
    "jitter": {"motion.jitter", "motion.loop-seam"},
    "fringe": {"clean.fringe"},
    "shadow": {"clean.shadow"},
    "glow": {"clean.glow"},
    "cut": {"clean.sliced", "geometry.cell-edge"},
    "duplicate": {"motion.duplicate-clip", "motion.same-facing"},
}
JUDGED_RULES: set[str] = set().union(*RULES_OF_KIND.values()) - {"geometry.cell-edge"}


@dataclass(frozen=True)
class Label:
    pet: str
    kind: str
    clip: str
    frames: str
    words: str


@dataclass(frozen=True)
class Finding:
    pet: str
    rule: str
    clip: str
    frame: int | None
    is_note: bool


def findings_of(program: str, pet: Path) -> list[Finding]:
    """Those of the SmolForge contract, and of the one visual rule that only a Codex pet has."""
    found: list[Finding] = []
    for contract in ("smolforge", "codex-pet"):
        output = subprocess.run([program, "validate", "--json", "--contract", contract, pet], capture_output=True).stdout
        for each in json.loads(output)["results"][0]["findings"]:
            if contract == "smolforge" or each["rule"] == "motion.landing":
                found.append(Finding(pet.name, each["rule"], each.get("clip", ""), each.get("frame"), each["severity"] == "note"))
    return found


def is_about(finding: Finding, label: Label) -> bool:
    # Exchanged runs are one finding, on the right run.
    is_on_other_run = label.kind in ("turned", "duplicate") and {finding.clip, label.clip} == {"running-left", "running-right"}
    return (
        finding.pet == label.pet
        and finding.rule in RULES_OF_KIND[label.kind]
        and (label.clip in ("all", finding.clip) or is_on_other_run)
    )


def main() -> None:
    is_listed = "--list" in sys.argv
    program, label_file, *folders = [argument for argument in sys.argv[1:] if argument != "--list"]
    lines = Path(label_file).read_text(encoding="utf-8").splitlines()
    labels = [Label(*line.split("\t")) for line in lines if not line.startswith("#")]
    pets = sorted(pet for folder in folders for pet in Path(folder).iterdir())
    with ThreadPoolExecutor(2) as pool:
        findings = [finding for found in pool.map(lambda pet: findings_of(program, pet), pets) for finding in found]

    faults = Counter(label.kind for label in labels)
    warned = Counter(label.kind for label in labels if any(is_about(f, label) and not f.is_note for f in findings))
    noted = Counter(label.kind for label in labels if any(is_about(f, label) for f in findings))
    print("kind        faults  found  with notes")
    for kind, count in faults.most_common():
        print(f"{kind:11} {count:6} {warned[kind]:6} {noted[kind]:6}")
    print(f"{'all':11} {faults.total():6} {warned.total():6} {noted.total():6}")

    # A rule's findings in one clip are one warning, as a reviewer reads them.
    warnings = {(f.rule, f.pet, f.clip) for f in findings if f.rule in JUDGED_RULES and not f.is_note}
    labelled = {(f.rule, f.pet, f.clip) for f in findings if any(is_about(f, label) for label in labels)}
    print("\nrule                   warnings  with no label")
    for rule, count in Counter(rule for rule, _, _ in warnings).most_common():
        print(f"{rule:22} {count:8} {sum(1 for each in warnings - labelled if each[0] == rule):6}")
    if is_listed:
        for label in labels:
            if not any(is_about(finding, label) for finding in findings):
                print("missed", label.kind, label.pet, label.clip, label.frames, label.words, sep="\t")
        for warning in sorted(warnings - labelled):
            print("unlabelled", *warning, sep="\t")


if __name__ == "__main__":
    main()
