# The d100 table, from Rodford Edmiston Smith's Elfquest module for Interworld.
format: 1
psionics:
  - {from: 1, to: 1, ability: Advanced Psionics}
  - {from: 2, to: 6, ability: Astral Projection, needs_sending: true}
  - {from: 7, to: 11, ability: Attack, needs_sending: true}
  - {from: 12, to: 16, ability: Blending}
  - {from: 17, to: 21, ability: Cell Manipulation}
  - {from: 22, to: 26, ability: Defense, needs_sending: true}
  - {from: 27, to: 31, ability: Domination, needs_sending: true}
  - {from: 32, to: 36, ability: Empathy}
  - {from: 37, to: 41, ability: Finding}
  - {from: 42, to: 50, ability: Healing}
  - {from: 51, to: 56, ability: Levitation}
  - {from: 57, to: 58, ability: Machine Rapport}
  - {from: 59, to: 63, ability: Rock-Shaping}
  - {from: 64, to: 65, ability: Precognition}
  - {from: 66, to: 70, ability: Probability Alteration}
  - {from: 71, to: 75, ability: Pyrokinesis}
  - {from: 76, to: 80, ability: Remote Sensing, needs_sending: true}
  - {from: 81, to: 85, ability: Shielding, needs_sending: true}
  - {from: 86, to: 90, ability: Telekinesis}
  - {from: 91, to: 95, ability: Sending}
  - {from: 96, to: 100, ability: Warning Sense}
