"""Light, weather and water: pieces that spread over the whole scene."""
