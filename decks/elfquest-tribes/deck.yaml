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
  column-head: {size: 6.5pt, weight: bold, case: upper, tracking: 0.08, color: "{{ dyed }}", align: center, wrap: none}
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
    extends: painted
    with:
      rolls: [[Age, "{{ dice.age }}"], ["Height, cm", "{{ dice.height_cm }}"], ["Mass, kg", "{{ dice.mass_kg }}"]]
      daggered: "{{ '†' in [dice.age, dice.height_cm, dice.mass_kg] | join }}"
      small_print: "{{ cardgen.notice }}"
      art_height: 226
    elements:
      - {type: use, layout: pennant}
      - type: column
        style: hide
        box: {left: 14pt, right: 14pt, top: 53pt, bottom: 37pt}
        padding: [8pt, 11pt]
        color: "{{ branded }}"
        elements:
          - type: row
            elements:
              - {type: text, style: column-head, grow: 1, align: left, text: Characteristic}
              - {type: text, style: column-head, width: 22pt, text: Base}
              - {type: text, style: column-head, width: 33pt, align: right, text: Range}
          - type: row
            for: c in characteristics
            grow: 1
            valign: middle
            font: Alegreya
            leading: 1
            elements:
              - {type: text, grow: 1, size: 9.5pt, weight: medium, text: "{{ c.name | plain }}"}
              - {type: text, width: 22pt, size: 10.5pt, weight: bold, align: center, color: "{{ dyed }}", text: "{{ c.base }}"}
              - {type: text, width: 33pt, align: right, text: "{{ c.min }}–{{ c.max }}"}
          - {type: line, height: 5pt, stroke: "{{ dyed }}", stroke_width: 0.4pt}
          - type: row
            for: title, roll in rolls + ([['Special Talent', special_talent | string]] if special_talent != '' else [])
            gap: 4pt
            elements:
              - {type: text, style: small, font: Alegreya, italic: true, leading: 1.1, wrap: none, text: "{{ title }}"}
              - {type: text, style: small, weight: medium, leading: 1.1, grow: 1, align: right, text: "{{ roll or ('None' if title == 'Age' else 'Your choice') }}"}
          - {type: text, if: rule, style: small, font: Alegreya, italic: true, leading: 1.05, align: center, wrap: balance, padding: [2pt, 0, 0, 0], text: "{{ rule | plain }}"}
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
