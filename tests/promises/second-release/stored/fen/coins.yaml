format: 1
title: Coins
size: large-circle-chit
cards: [{name: "1", count: 4}, {name: "5", count: 2}]
layout: coin
back: coin
layouts:
  coin:
    elements:
      - {type: rect, box: bleed, fill: "{{ metal }}"}
      - {type: text, box: safe, text: "{{ name }}", style: stamp}
