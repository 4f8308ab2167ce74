version: 2
name: Smith's workshop
scenes:
  - id: code
    title: Code
    caption: At the forge
    backdrop: scenes/code.svg
    ground: [440, 492]
    scale: 2
  - id: actions
    title: Actions
    caption: In the engine room
    backdrop: scenes/actions.svg
    ground: [440, 492]
    scale: 2
    pairings: { fail: thunder-drum, work: thunder-drum }
  - id: sites
    title: Sites
    caption: On the balcony, above the valley
    backdrop: scenes/sites.svg
    ground: [440, 492]
    scale: 2
  - id: transcripts
    title: Transcripts
    caption: In the archive
    backdrop: scenes/transcripts.svg
    ground: [440, 492]
    scale: 2
props:
  - id: issue-stone
    name: Issue stone
    back: props/issue-stone-back.svg
    front: props/issue-stone-front.svg
    position: [36, -266]
    makesWay: true
    effect: { art: props/issue-stone-effect.svg, plane: back, motion: pulse }
  - id: thunder-drum
    name: Thunder drum
    back: props/thunder-drum-back.svg
    front: props/thunder-drum-front.svg
    position: [48, -300]
    makesWay: true
    effect: { art: props/thunder-drum-effect.svg, plane: back, motion: pulse }
  - id: code-anvil
    name: Code anvil
    back: props/code-anvil-back.svg
    front: props/code-anvil-front.svg
    position: [112, -228]
    makesWay: true
    effect: { art: props/code-anvil-effect.svg, plane: front, motion: pulse }
  - id: branch-signpost
    name: Branch signpost
    back: props/branch-signpost-back.svg
    front: props/branch-signpost-front.svg
    position: [48, -302]
    makesWay: true
    effect: { art: props/branch-signpost-effect.svg, plane: back, motion: pulse }
  - id: forge-lantern
    name: Forge lantern
    back: props/forge-lantern-back.svg
    position: [102, -298]
    makesWay: true
    effect: { art: props/forge-lantern-effect.svg, plane: back, motion: pulse }
  - id: site-beacon
    name: Site beacon
    back: props/site-beacon-back.svg
    front: props/site-beacon-front.svg
    position: [58, -306]
    makesWay: true
    effect: { art: props/site-beacon-effect.svg, plane: back, motion: pulse }
  - id: approval-bell
    name: Approval bell
    back: props/approval-bell-back.svg
    front: props/approval-bell-front.svg
    position: [58, -286]
    makesWay: true
    effect: { art: props/approval-bell-effect.svg, plane: back, motion: pulse }
  - id: transcript-scroll
    name: Transcript scroll
    back: props/transcript-scroll-back.svg
    front: props/transcript-scroll-front.svg
    position: [36, -284]
    makesWay: true
    effect: { art: props/transcript-scroll-effect.svg, plane: back, motion: rise }
pairings: { idle: code-anvil, work: code-anvil, walk-right: branch-signpost, walk-left: branch-signpost, wave: forge-lantern, celebrate: site-beacon, fail: issue-stone, wait: approval-bell, review: transcript-scroll }
