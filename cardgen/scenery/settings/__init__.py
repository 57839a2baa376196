"""Where a scene is. Each function paints the land, its far layers and its dark frame."""
