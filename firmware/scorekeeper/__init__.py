"""The Fifty scorekeeper: the loop, input, screens, drawing, lights and sound."""
