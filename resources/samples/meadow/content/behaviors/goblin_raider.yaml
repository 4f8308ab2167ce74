# Telegraph is not a state: it replaces the current one during a wind-up.
id: goblin_raider
states:
  - idle
  - alert
  - chase
  - combat
