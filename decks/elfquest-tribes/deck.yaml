# A card for each tribe. Its figures and its scene come from the tables in ../elfquest/.
format: 1
title: Elfquest Tribes
size: poker
rules: elfquest
include: tuck-box
layout: tribe
back: figures
vars:
  box_art: elfquest/tribes
  box_kicker: Eleven peoples
  box_blurb: Choose your tribe. Its gifts are on the front of its card, and the dice to roll are on the back.
  art: "{{ scene }}"
  daggered: "{{ chances | selectattr('house') | list }}"
  listed: "{{ chances | selectattr('own') | list }}"
  # Each column is as wide as its longest name needs.
  name_lengths: "{{ listed | map(attribute='name') | map('length') | list + [1, 1] }}"
  left_share: "{{ 51 + (name_lengths[::2] | max - name_lengths[1::2] | max) * 0.8 }}"
  art_height: "{{ 181 - 11.1 * (([listed | length, 3] | max + 1) // 2) - (10 if about | length > 92 else 0) }}"
expect:
  cards: 11
  required: [name, tribe]
  unique: [name, tribe]
styles:
  small: {size: 8pt, min_size: 8pt, leading: 1.2}
layouts:
  tribe:
    extends: painted
    elements:
      - {type: use, layout: pennant}
      - type: column
        style: below
        elements:
          - {type: text, style: prose, font: Alegreya, italic: true, leading: 1.08, grow: 1, valign: middle, text: "{{ about | plain }}"}
          - type: column
            style: hide
            padding: [6pt, 6pt, 6.5pt, 8pt]
            gap: 1.5pt
            color: "{{ branded }}"
            elements:
              - {type: text, style: kicker, size: 6.5pt, weight: bold, color: "{{ dyed }}", padding: [0, 2pt, 1pt, 0], text: "{{ 'Born with' if listed else 'No tribal abilities' }}"}
              - type: row
                for: pair in listed | batch(2)
                elements:
                  - {type: text, for: a in pair, width: "{{ left_share if loop.first else 100 - left_share }}%", style: small, min_size: 7.5pt, wrap: none, text: "**{{ a.chance }}%** {{ a.name | plain }}{{ '†' if a.house }}"}
              - {type: text, if: each_psionic, style: small, text: "**{{ each_psionic }}%** Each other row of the psionics table"}
              - {type: text, if: not listed, style: small, align: center, wrap: phrases, text: "A Special Talent of Psionics, or experience, still earns a roll on the table."}

  figures:
    with:
      rolls: [[Age, "{{ dice.age }}"], ["Height, cm", "{{ dice.height_cm }}"], ["Mass, kg", "{{ dice.mass_kg }}"]]
    elements:
      - {type: rect, box: bleed, fill: "{{ tint }}"}
      - type: column
        box: {left: 14pt, right: 14pt, top: 13pt, bottom: 10.5pt}
        gap: 3pt
        elements:
          - type: row
            height: 28pt
            gap: 5pt
            elements:
              - {type: use, layout: medallion, width: 28pt}
              - type: column
                grow: 1
                valign: middle
                elements:
                  - {type: text, style: heading, size: 13pt, tracking: 0, leading: 1.1, text: "{{ name | plain }}"}
                  - {type: text, if: special_talent != "", style: label, size: 6.5pt, text: "Special Talent {{ special_talent }}"}
          - type: group
            height: 8pt
            elements:
              - {type: text, style: label, size: 6.5pt, box: [0, 0, 100%, 8pt], text: Base}
              - {type: text, style: label, size: 6.5pt, box: [0, 0, 100%, 8pt], align: right, text: Range}
          - type: column
            grow: 1
            elements:
              - type: group
                for: c in characteristics
                grow: 1
                valign: middle
                leading: 1
                elements:
                  - {type: text, box: [0, 0, 15pt, 100%], valign: middle, font: Alegreya, size: 11.5pt, weight: bold, align: center, color: "{{ colour }}", text: "{{ c.base }}"}
                  - {type: text, box: [19pt, 0, 48pt, 100%], valign: middle, font: Alegreya, weight: medium, text: "{{ c.name | plain }}"}
                  - {type: use, layout: range, box: [68pt, 0, 100% - 93pt, 100%]}
                  - {type: text, style: small, box: {right: 0, width: 23pt}, valign: middle, align: right, text: "{{ c.min }}–{{ c.max }}"}
          - {type: line, height: 2pt, stroke: "{{ band }}"}
          - type: row
            for: title, roll in rolls
            elements:
              - {type: text, style: label, size: 6.5pt, width: 46pt, padding: [1.2pt, 0, 0, 0], text: "{{ title }}"}
              - {type: text, style: small, weight: medium, leading: 1.1, grow: 1, text: "{{ roll or ('None' if title == 'Age' else 'Your choice') }}"}
          - {type: text, if: rule, style: small, font: Alegreya, italic: true, leading: 1.1, padding: [3pt, 0, 1pt, 0], text: "{{ rule | plain }}"}
          - {type: text, style: notice, padding: [2pt, 0, 0, 0], text: "{{ '† House rule. ' if '†' in rolls | map('last') | join }}{{ cardgen.notice | plain }}"}
cards:
  - {name: Desert Elves, tribe: desert-elves}
  - {name: Firstborn, tribe: firstborn}
  - {name: Gliders, tribe: gliders}
  - {name: Go-Backs, tribe: go-backs}
  - {name: High Ones, tribe: high-ones}
  - {name: Plainsrunners, tribe: plainsrunners}
  - {name: Preservers, tribe: preservers}
  - {name: Sea Elves, tribe: sea-elves}
  - {name: Sunfolk, tribe: sunfolk}
  - {name: Trolls, tribe: trolls}
  - {name: Wolfriders, tribe: wolfriders}
