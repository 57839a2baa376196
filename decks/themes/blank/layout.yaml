layout: card
back: back

# Names for every template. A column of the same name wins, where it is filled in.
vars:
  colour: "#1f5673"

# The text properties of `default` apply everywhere.
styles:
  default: {font: Alegreya Sans, color: "#221f1c"}
  paper: {fill: "#fdfbf6"}
  band: {fill: "{{ colour }}"}
  title: {font: Alegreya, weight: bold, size: 15pt, color: white, valign: middle}

# Elements are drawn in order. A box is [x, y, width, height] from the top left of the cut
# card, or bleed, trim or safe, or anchored to the edges of one of those.
layouts:
  card:
    elements:
      - {type: rect, box: bleed, style: paper}
      - {type: rect, box: {in: bleed, top: 0, height: 0.75in}, style: band}
      # Double braces hold a column's name, in lower case and with _ for a space.
      - type: text
        box: {in: safe, left: 3pt, right: 0.4in, top: 0, height: 0.42in}
        style: title
        text: "{{ name }}"
      - type: text
        if: cost != ""
        box: {in: safe, right: 3pt, width: 0.35in, top: 0, height: 0.42in}
        style: title
        align: right
        text: "{{ cost }}"
      # Text shrinks to min_size. With `flow`, the rest continues on another card.
      - type: text
        box: {in: safe, left: 3pt, right: 3pt, top: 0.65in, bottom: 3pt}
        size: 11pt
        min_size: 8pt
        flow: rules
        text: "{{ text }}"
  back:
    elements:
      - {type: rect, box: bleed, style: band}
      - {type: text, box: safe, style: title, size: 24pt, align: center, text: "{{ cardgen.title }}"}

# What --ink low changes.
low_ink:
  styles:
    paper: {fill: none}
    band: {fill: none}
    title: {color: "{{ colour }}"}
