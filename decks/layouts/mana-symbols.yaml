# Pips for the codes of Magic's databases. A deck of such cards with no layout of its own has them.
format: 1
symbols:
  "{W}": {icon: sun, fill: "#f6efc8"}
  "{U}": {icon: water, fill: "#a9d4ee"}
  "{B}": {icon: ghost, fill: "#c4bcb8"}
  "{R}": {icon: fire, fill: "#f4a582"}
  "{G}": {icon: tree, fill: "#9bd3ae"}
  "{C}": {icon: gem, fill: "#d6d0c8"}
  "{S}": {icon: ice, fill: "#d6d0c8"}
  "{E}": {icon: energy, fill: "#d6d0c8"}
  "{P}": {text: P, fill: "#d6d0c8"}
  "{Q}": {text: Q, fill: "#d6d0c8"}
  "{T}": {icon: rotate, fill: "#d6d0c8"}
  "{#}": {text: "#", fill: "#d6d0c8"}
