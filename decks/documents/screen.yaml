# A game master's screen: a panel for each chapter, and one picture across the players' side.
format: 1
include: reference.yaml
vars:
  picture: peaks alpenglow clouds birds   # The players' side. `none` leaves it out.
  # Many chapters are small tables, which share panels. Nor is a preface worth a panel.
  chapters_start_pages: "{{ cardgen.chapters <= 4 and not cardgen.has_preface }}"
  contents: false
  # The type grows until a panel is full, and large type takes fewer columns.
  columns: "{{ (3 if cardgen.width > 700 else 2 if cardgen.width > 380 else 1) - (1 if cardgen.scale > 1.35 and cardgen.width > 380 else 0) }}"
  doc_area: "{{ 'bleed' if cardgen.bleed else 'safe' }}"
  most_scale: 2
  doc_least_margin: "{{ [0.06 * doc_short_side, 20] | max }}"   # Room for the tape of a hinge.
  doc_margin_bottom: "{{ doc_edge + 3 * doc_small }}"
layouts:
  doc-foot:
    elements:
      - type: text
        style: doc-margin
        box: {left: "{{ doc_margin_left }}pt", right: "{{ doc_margin_right }}pt", bottom: "{{ doc_edge }}pt", height: "{{ 2.4 * doc_small }}pt"}
        align: center
        valign: bottom
        text: "{{ [cardgen.title, cardgen.subtitle, doc_byline, cardgen.page] | select | join(' · ') }}"
  # This panel's share of the picture, counted from the players' left.
  doc-outside:
    with: {doc_share: "{{ cardgen.panels[doc_area].width }}"}
    elements:
      - type: group
        box: "{{ doc_area }}"
        clip: box
        elements:
          - {type: image, src: "{{ picture }}", box: ["{{ (1 - cardgen.page) * doc_share }}pt", 0, "{{ cardgen.pages * doc_share }}pt", 100%]}
