# The character sheet, for Letter, A4 and the large score pad. docs/reference/elfquest.md lists its fields.
format: 1
include: elfquest-parts
layout: sheet
vars:
  # A taller page has more ruled lines. Many abilities take a whole column, and move Skills down.
  spare: "{{ ((cardgen.height - 720) / 34) | int }}"
  crowded: "{{ abilities | length > 6 or (not settled and chances | length > 7) }}"
  skill_lines: "{{ 4 + spare }}"
  gear_lines: "{{ 5 + spare }}"
  beside_portrait: "{{ 116 if portrait else 0 }}pt"
styles:
  page: {box: {left: 32pt, right: 32pt, top: 28pt, bottom: 44pt}}
  name: {font: Cinzel, size: 27pt, min_size: 9pt, valign: middle, leading: 1.05}
  value: {font: Alegreya, size: 13pt, weight: medium, valign: middle, leading: 1.05}
  score: {font: Alegreya, size: 19pt, weight: bold, align: center, valign: middle, wrap: none}
  entry: {font: Alegreya, size: 10pt, min_size: 10pt, leading: 1.7, paragraph_gap: 0}
  hint: {size: 7.5pt, color: "#5c554e", leading: 1.1}
layouts:
  footer:
    elements:
      - type: text
        style: notice
        box: {left: 32pt, right: 32pt, bottom: 20pt, height: 16pt}
        text: "{{ cardgen.notice | plain }}{{ ' † By a house rule.' if daggered }}"
        with:
          daggered: "{{ house or characteristics | selectattr('house') | list or chances | selectattr('house') | list }}"

  sheet:
    extends: footer
    next: continued
    elements:
      - {type: text, if: cardgen.pages > 1, style: label, align: right, box: {right: 32pt, bottom: 32pt, width: 150pt, height: 9pt}, text: Continued on page 2}
      - type: column
        style: page
        gap: 11pt
        elements:
          - {type: use, layout: header, height: "{{ 158 + 7 * spare }}pt"}
          - {type: use, layout: vitals, height: 36pt}
          - type: row
            grow: 1
            gap: 22pt
            elements:
              - {type: use, layout: scores, width: 212pt}
              - type: column
                grow: 1
                gap: 6pt
                elements:
                  - {type: use, if: human, layout: languages, height: 96pt}
                  - {type: use, layout: abilities, grow: 1}
                  - type: use
                    if: not crowded
                    layout: list
                    height: "{{ 15 + 17 * skill_lines }}pt"
                    with: {title: Skills, entries: "{{ skills }}", lines: "{{ skill_lines }}", letters: 58}
          - type: row
            height: "{{ 15 + 17 * gear_lines }}pt"
            gap: 22pt
            with: {lines: "{{ gear_lines }}"}
            elements:
              - {type: use, layout: list, width: 212pt, with: {title: Gear, entries: "{{ gear }}", letters: 40}}
              - {type: use, if: crowded, layout: list, grow: 1, with: {title: Skills, entries: "{{ skills }}", letters: 26}}
              - {type: use, layout: list, grow: 1, with: {title: Notes, entries: "{{ notes }}", letters: "{{ 26 if crowded else 58 }}"}}

  header:
    elements:
      - {id: banner, type: image, box: {top: 0, bottom: 52pt}, src: "{{ scene }}", radius: 9pt}
      - {type: use, layout: medallion, box: {left: 12pt, bottom: 8pt, width: 72pt, height: 72pt}}
      - type: group
        box: {left: 94pt, right: "{{ beside_portrait }}", bottom: 0, height: 48pt}
        elements:
          - {type: field, name: Name, style: name, box: [0, 0, 100%, 33pt], text: "{{ name }}"}
          - {type: line, if: name == "", style: ruled, box: [0, 31pt, 100%, 0]}
          - type: text
            box: [0, 33pt, 100%, 15pt]
            size: 9.5pt
            leading: 1
            valign: middle
            font: Alegreya
            color: "{{ soft }}"
            text: "**{{ singular | plain }}** · *{{ about | plain }}*"
      - type: group
        if: portrait
        box: {right: 10pt, bottom: 0, top: 12pt, width: 98pt}
        fill: white
        radius: 9pt
        padding: 3pt
        elements:
          - {type: image, src: "{{ portrait }}", radius: 7pt, focus: [50%, 20%], stroke: "{{ colour }}", stroke_width: 1pt}

  vitals:
    with:
      facts:
        - [Age, "{{ age }}", age, 1]
        - [Skill years, "{{ skill_years }}", skill_years, 1.15]
        - ["Height, cm", "{{ height_cm }}", height_cm, 1.15]
        - ["Mass, kg", "{{ mass_kg }}", mass_kg, 1]
        - [Special Talent, "{{ special_talent }}{{ ' · ' if psionic and special_talent != '' }}{{ 'Psionics' if psionic }}", talent, 1.45]
        - [Experience, "{{ experience }}", experience, 1.15]
        - [Era · year, "{{ era }}{{ ' · ' if era and year != '' }}{{ year }}", era, 1.2]
        - [Player, "{{ player }}", player, 1.6]
    elements:
      - type: row
        fill: "{{ tint }}"
        stroke: "{{ band }}"
        stroke_width: 0.5pt
        radius: 6pt
        padding: [4pt, 0, 2pt, 0]
        elements:
          - type: group
            for: title, value, key, share in facts
            grow: "{{ share }}"
            elements:
              - {type: line, if: not loop.first, box: [0, 1pt, 0, 26pt], stroke: "{{ band }}", stroke_width: 0.5pt}
              - {type: text, style: label, align: center, box: [2pt, 0, 100% - 4pt, 9pt], text: "{{ title }}{{ ' †' if key in house }}"}
              - {type: field, name: "{{ title }}", style: value, align: center, box: [3pt, 9pt, 100% - 6pt, 21pt], text: "{{ value }}"}

  scores:
    elements:
      - type: column
        gap: 3pt
        elements:
          - {type: use, layout: section, height: 15pt, with: {title: Characteristics}}
          - type: group
            for: c in characteristics
            grow: 1
            elements:
              - type: field
                name: "{{ c.name }}"
                style: score
                box: {left: 0, top: 1pt, bottom: 1pt, width: 38pt}
                stroke: "{{ colour }}"
                stroke_width: 1.1pt
                radius: 6pt
                text: "{{ c.score }}"
              - type: text
                box: [47pt, 50% - 15pt, 95pt, 15pt]
                font: Alegreya
                size: 12pt
                weight: medium
                valign: middle
                text: "{{ c.name | plain }}{{ '†' if c.house }}"
              - type: text
                if: c.max != ""
                style: hint
                box: {right: 0, top: 50% - 13pt, width: 70pt, height: 13pt}
                align: right
                valign: middle
                text: "base {{ c.base }} · **{{ c.min }}–{{ c.max }}**"
              - {type: use, if: c.max != "", layout: range, box: [47pt, 50% + 1pt, 100% - 47pt, 10pt]}
              - {type: line, if: c.max == "", style: ruled, box: [47pt, 50% + 8pt, 100% - 47pt, 0]}
          - type: text
            if: not human
            style: hint
            align: right
            text: "The bar is the tribe’s range, and the tick its base."
          - type: row
            height: 56pt
            gap: 6pt
            padding: [3pt, 0, 0, 0]
            with:
              pools: [[END, "{{ endurance }}", 1], [Hit points, "{{ hit_points }}", 1], [Movement, "{{ movement }}", 0]]
            elements:
              - type: group
                for: title, value, spent in pools
                grow: 1
                stroke: "{{ colour }}"
                stroke_width: 1.1pt
                radius: 6pt
                elements:
                  - {type: text, style: label, align: center, box: [0, 4pt, 100%, 9pt], text: "{{ title }}"}
                  - {type: field, name: "{{ title }}", style: value, align: center, box: [3pt, 13pt, 100% - 6pt, "{{ 19 if spent else 37 }}pt"], text: "{{ value }}"}
                  - {type: line, if: spent, style: ruled, box: [5pt, 33pt, 100% - 10pt, 0]}
                  - {type: text, if: spent, style: hint, box: [5pt, 39pt, 16pt, 9pt], text: now}
                  - {type: field, if: spent, name: "{{ title }} now", style: value, box: [22pt, 34pt, 100% - 26pt, 17pt]}

  languages:
    with:
      facts:
        - [Spoken, "{{ languages.spoken }}"]
        - [Symbolic writing, "{{ languages.symbolic }}"]
        - [Phonetic writing, "{{ languages.phonetic }}"]
    elements:
      - {type: use, layout: section, box: [0, 0, 100%, 15pt], with: {title: Languages}}
      - {type: text, style: label, box: [0, 29pt, 40pt, 9pt], text: Region}
      - type: field
        name: Region
        style: value
        box: [42pt, 22pt, 100% - 42pt, 20pt]
        text: "{{ region }}{{ ', in the year ' ~ languages.year if languages.year != '' }}"
      - {type: line, style: ruled, box: [42pt, 42pt, 100% - 42pt, 0]}
      - type: row
        box: [0, 52pt, 100%, 34pt]
        gap: 10pt
        elements:
          - type: group
            for: title, value in facts
            grow: 1
            elements:
              - {type: text, style: label, box: [0, 0, 100%, 9pt], text: "{{ title }}"}
              - {type: field, name: "{{ title }}", style: value, box: [0, 10pt, 100%, 20pt], text: "{{ value }}"}
              - {type: line, style: ruled, box: [0, 30pt, 100%, 0]}

  abilities:
    elements:
      - {type: use, layout: section, box: [0, 0, 100%, 15pt], with: {title: Abilities}}
      - type: column
        box: {top: 20pt, bottom: 0}
        flow: Abilities
        gap: 5pt
        elements:
          - {type: text, if: rule, style: ability-use, font: Alegreya, italic: true, text: "{{ rule | plain }}"}
          - type: row
            for: a in abilities
            gap: 6pt
            elements:
              - {type: text, style: ability-name, width: 98pt, leading: 1, text: "{{ a.name | plain }}{{ '†' if a.house }}"}
              - type: text
                style: ability-use
                grow: 1
                padding: [1pt, 0, 0, 0]
                paragraph_gap: 0.1
                text: "{{ a.use }}{% if a.figures %}\n**{{ a.figures }}**{% endif %}"
          # Until abilities are rolled, the tribe's chances are a list to tick.
          - type: row
            for: a in ([] if settled or each_psionic else chances)
            gap: 5pt
            elements:
              - {type: use, layout: tick, width: 10pt, height: 10pt}
              - {type: text, style: ability-use, width: 100pt, text: "**{{ a.name | plain }}** {{ a.chance }}%"}
              - {type: text, style: ability-use, grow: 1, text: "{{ a.use }}"}
          - type: row
            if: each_psionic and not settled
            multiline: true
            gap: 2pt
            elements:
              - type: row
                for: a in chances
                width: 49%
                gap: 5pt
                elements:
                  - {type: use, layout: tick, width: 10pt, height: 10pt}
                  - {type: text, style: ability-use, text: "**{{ a.name | plain }}** {{ a.chance }}%{{ '†' if a.house }}"}
          - type: group
            grow: 1
            clip: box
            elements:
              - {type: use, layout: ruling, with: {lines: 24}}
              - {type: field, if: fillable, name: More abilities, box: {inset: 0}, size: 14pt, leading: 1}

  tick:
    elements:
      - {type: field, name: "{{ a.name }}", align: center, leading: 1, stroke: "{{ colour }}", radius: 2pt}

  # `entries` on ruled `lines`, each about `letters` wide. The lines left over are empty fields.
  list:
    with:
      used: "{{ entries | length + (entries | map('length') | select('gt', letters) | sum / letters) | int }}"
      long: "{{ entries | map('length') | select('gt', 200) | list }}"
    elements:
      - {type: use, layout: section, box: [0, 0, 100%, 15pt]}
      - {type: use, layout: ruling, box: {top: 13pt, bottom: 0}}
      - type: column
        box: {top: 15pt, bottom: 0}
        flow: "{{ title }}"
        elements:
          # A field cannot break across pages, so a list with a long entry is plain text.
          - {type: field, for: entry in entries, if: not long, name: "{{ title }} {{ loop.index }}", style: entry, text: "{{ entry }}"}
          - {type: text, for: entry in entries, if: long, style: entry, markup: false, text: "{{ entry }}"}
      - {type: field, for: "n in (range(used, lines) if fillable else [])", name: "{{ title }} {{ n + 1 }}", style: entry, box: [0, "{{ 15 + 17 * n }}pt", 100%, 17pt]}

  continued:
    extends: footer
    elements:
      - type: column
        style: page
        gap: 12pt
        elements:
          - type: row
            height: 44pt
            gap: 10pt
            valign: middle
            elements:
              - {type: use, layout: medallion, width: 44pt, height: 44pt}
              - {type: text, style: name, size: 20pt, grow: 1, markup: false, text: "{{ cardgen.name }}"}
              - {type: text, style: label, text: "Page {{ cardgen.page }} of {{ cardgen.pages }}"}
          - type: group
            for: title in cardgen.flowing
            grow: 1
            elements:
              - {type: use, layout: section, box: [0, 0, 100%, 15pt], with: {title: "{{ title }}, continued"}}
              - type: group
                if: title != "Abilities"
                box: {top: 15pt, bottom: 0}
                clip: box
                elements:
                  - {type: use, layout: ruling, box: {top: -2pt, bottom: 0}, with: {lines: 42}}
              - {type: column, box: {top: "{{ 20 if title == 'Abilities' else 15 }}pt", bottom: 0}, flow: "{{ title }}"}
