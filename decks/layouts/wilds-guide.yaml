# The rules of the Elven Wilds, shared by the reference cards and the handout.
format: 1
vars:
  setting: deepwood witchlight
  deed_beside_name: ""
  way_in:
    - "A traveller **strays in** by failing a Survival check, or **goes in** by declining to make it."
    - "The crossing is a **Dramatic Task:** five rounds to score five successes."
  each_round:
    - "Deal each player an **action card.** A Woodsman takes two and keeps one."
    - "Turn one card for **the Wilds.** Its rank is the terrain and its suit the atmosphere."
    - "**One errant** makes the check, and counts each success and raise. The rest fend off swarms and hazards."
    - "On a failure, suffer what the card says. A **Club** as the errant’s action card is a complication: −2, and failing ends the trek in disaster."
    - ":time: **1d4 hours** pass. Mind rations and rest."
  way_out:
    - "**Arrive,** and the reward is rich: sentrywood, magic herbs, relics or lore."
    - "**The way out** is one Survival check at −4."
  task: "{{ cardgen.settings.task_modifier | signed }}"
  task_note: A Wilds card’s roll counts its suit, and the task’s {{ task }} on all but an Ace. Add −1 for each Fatigue, and +2 for a Joker in hand.
  odds_note: >-
    From simulated treks of {{ cardgen.party_in_words }}, with the task’s {{ task }}. A trek ends **short** after five
    rounds, in **disaster** on a failed Club, or in **collapse** at three levels of Fatigue.

layouts:
  # `cell` is the padding of each row.
  wilds-odds:
    elements:
      - type: column
        elements:
          - type: row
            style: column-head
            elements:
              - {type: text, align: center, size: 7pt, for: "head in ['Party', 'Arrive', 'Short', 'Disaster', 'Collapse', 'Hours']",
                 width: "{{ [12, 16, 15, 20, 21, 16][loop.index0] }}%", text: "{{ head }}"}
          - type: row
            for: row in cardgen.odds
            fill: "{{ stripe if loop.index % 2 else 'none' }}"
            padding: ["{{ cell }}", 0]
            size: 9.5pt
            features: tnum
            elements:
              - type: text
                for: "figure in ['**' ~ row.players ~ '**', row.arrived | percent, row.short | percent, row.disaster | percent, row.collapsed | percent, row.hours | fixed(0)]"
                width: "{{ [12, 16, 15, 20, 21, 16][loop.index0] }}%"
                align: center
                text: "{{ figure }}"

  wilds-atmosphere:
    with: {mood: "{{ cardgen.tables.atmospheres[sign] }}"}
    elements:
      - type: row
        gap: 7pt
        valign: middle
        elements:
          - {type: icon, name: "{{ sign }}", width: 20pt, height: 20pt, color: "{{ '#b3202a' if sign in ['hearts', 'diamonds'] else ink }}"}
          - type: column
            grow: 1
            elements:
              - {type: text, style: heading, size: 11pt, text: "{{ mood.name }}"}
              - {type: text, if: mood.traits and mood.penalty, text: "**{{ mood.penalty | signed }} to {{ mood.traits | join(' and ') }}.** {{ mood.text }}"}
              - {type: text, if: not (mood.traits and mood.penalty), text: "{{ mood.text }}"}

  # One `row` of the terrain table.
  wilds-terrain:
    with:
      span: "{{ row.ranks | first }}{{ '–' ~ row.ranks | last if row.ranks | length > 1 else '' }}"
      check: "{{ row.trait | default('') }}{{ ' ' ~ row.modifier | signed if row.modifier | default(0) else '' }}"
    elements:
      - type: row
        gap: 6pt
        valign: middle
        elements:
          - {type: text, width: 25pt, font: Alegreya, weight: bold, size: "{{ 9.5 if span == 'Joker' else 14 }}pt", align: center, wrap: none, text: "{{ span }}"}
          - type: column
            grow: 1
            elements:
              - type: row
                valign: bottom
                elements:
                  - {type: text, style: heading, grow: "{{ 0 if deed_beside_name else 1 }}", text: "{{ row.name }}"}
                  - {type: text, if: deed_beside_name, grow: 1, italic: true, padding: [0, 0, 0, 5pt], text: "{{ row.deed | default('') }}"}
                  - {type: text, weight: bold, size: 9.5pt, text: "{{ check }}"}
              - {type: text, if: "row.deed | default('') and not deed_beside_name", italic: true, text: "{{ row.deed }}"}
              - {type: text, text: "{{ row.text | default('') }}{{ ' ' if row.text | default('') and row.failure | default('') else '' }}{{ 'Failure: ' ~ row.failure if row.failure | default('') else '' }}"}
