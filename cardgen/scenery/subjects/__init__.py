"""What a scene shows. Each function draws one thing, standing on (0, 0), about 50 tall."""
